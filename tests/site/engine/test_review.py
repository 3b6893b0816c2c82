"""Spaced days, the check that masters a lesson, and "Continue", with a moved clock under Node."""

import json
from pathlib import Path

import pytest

FIXTURES = Path(__file__).parents[2] / "browser"
CARD = "revise/definitions/recall"
# Day 0 is 1 March 2027. New York's clocks go forward on day 13.
START = """
import { isMixed, nextQuestion } from "./choose.js";
import { fromFile, toFile } from "./facts.js";
import { dayOf, historyOf, masteryOf } from "./history.js";
import { seeded } from "./random.js";
import { dueIds, stageOf } from "./review.js";
import { placeOf } from "./place.js";
import { dueOf } from "./today.js";
import { fromVersion1 } from "./upgrade.js";
const time = (day, hour = 18) => new Date(2027, 2, 1 + day, hour).getTime();
const dateOf = (day) => day && new Date(Date.UTC(2027, 2, 1 + day)).toISOString().slice(0, 10);
const lessons = { a: "A", b: "B" };
const listings = new Map(["a", "b"].flatMap((lesson) => [1, 2, 3, 4, 5, 6].map((n) =>
  [lesson + n, { id: lesson + n, lesson, marks: 1, form: "choice" }])));
function pupil(exam, facts = new Map()) {
  let at = 0;
  const history = () => historyOf(facts);
  const past = (now) => ({ history: history(), now, examDate: dateOf(exam) });
  function answer(now, id, score, more) {
    const value = { lesson: listings.get(id)?.lesson ?? "a", score, day: dayOf(now), ...more };
    facts.set(`attempt:${(at = Math.max(at + 1, now))}:${id}`, { at, value });
  }
  /** Do all that is due, as the pages deal it, and give the ids. */
  function review(now, scoreOf = () => 1) {
    const [done, shown] = [[], []];
    const next = () => dueOf(listings, past(now)).cards[0] ??
      nextQuestion(listings, { topic: "due", level: 1 }, { ...past(now), shown }, seeded("1"))?.id;
    for (let id; (id = next()); done.push(id)) {
      if (done.length > 200) throw new Error("What is due never ends");
      if (listings.has(id)) shown.push(listings.get(id));
      answer(now, id, scoreOf(), { dealt: true, mixed: isMixed("due") });
    }
    return done;
  }
  const isMastered = (lesson = "a") => Boolean(masteryOf(history(), lesson).masteredBy);
  const fill = (now) => [1, 2, 3, 4, 5].forEach((n) => answer(now, `a${n}`, 1));
  return { facts, history, past, answer, review, isMastered, fill };
}
export default """


@pytest.mark.parametrize("zone", ["Asia/Kolkata", "America/New_York"])
def test_three_weeks_from_an_empty_start(engine, zone):
    script = """([exam, away, card]) => {
      const { answer, review } = pupil(exam);
      answer(time(0, 23), card, null);
      answer(time(0, 23), "a1", 0);
      const days = { [card]: [], a1: [] };
      // Late on one day and early on the next: it is the calendar that counts.
      for (let day = 0; day <= 21; day++)
        if (!away.includes(day))
          for (const id of review(time(day, day % 2 || !day ? 23 : 0))) days[id].push(day);
      return Object.values(days);
    }"""
    cases = [
        (None, [], [0, 2, 7, 16]),
        (40, [], [0, 2, 7, 16]),
        (-5, [], [0, 2, 7, 16]),
        (10, [], [0, 1, 3, 9]),
        (4, [], [0, 1, 2, 3]),
        (2, [], [0, 1, 6, 15]),
        (None, [2, 3, 4], [0, 5, 10, 19]),
        (14, [1, 2, 3, 4], [0, 5, 7, 13]),
    ]
    found = engine(START + script, [(exam, away, CARD) for exam, away, _ in cases], zone)
    assert found == [[days, days] for *_, days in cases]


def test_what_is_said_to_be_due_is_true_for_any_pupil(engine):
    script = """(seed) => {
      const random = seeded(`${seed}`);
      const below = (n) => Math.floor(random() * n);
      const { answer, review, past, isMastered, facts } = pupil(seed % 2 ? 3 + below(20) : null);
      const ids = [...listings.keys(), "revise/definitions/x", "revise/definitions/y", "gone"];
      const faults = [];
      const owed = (day) => {
        const { cards, questions, checks } = dueOf(listings, past(time(day)));
        return cards.length + questions.length + checks.length;
      };
      for (let day = 0; day < 21; day += 1 + below(2)) {
        for (let n = below(9); n--; )
          answer(time(day), ids[below(ids.length)], [1, 1, 1, 1, 1, 1, 0, null][below(8)]);
        const said = owed(day);
        if (!said !== !review(time(day), () => Number(random() < 0.9)).length) faults.push("due");
        const { wait } = dueOf(listings, past(time(day)));
        const first = [...Array(12).keys()].find((later) => owed(day + later)) ?? Infinity;
        if (wait !== first) faults.push(["wait", day, wait, first]);
      }
      if (toFile(fromFile(toFile(facts)).facts) !== toFile(facts)) faults.push("file");
      // Whatever went before, both lessons can be mastered, and then the reviews end.
      for (const id of listings.keys()) answer(time(23), id, 1);
      for (let day = 24; day < 45; day++) review(time(day));
      if (!isMastered("a") || !isMastered("b") || owed(400)) faults.push("end");
      return faults;
    }"""
    assert not any(engine(START + script, range(40)))


def test_mastery_needs_a_right_first_try_on_a_later_day_in_mixed_practice(engine):
    script = """(tries) => {
      const { answer, fill, isMastered } = pupil();
      fill(time(0));
      for (const [day, id, score, mixed] of tries) answer(time(day, 19), id, score, { mixed });
      return isMastered();
    }"""
    check = (1, "a6", 1, True)
    cases = [
        ([], False),
        ([(0, "a6", 1, True)], False),
        ([(1, "a6", 1, False)], False),
        ([(1, "a6", None, False), check], False),
        ([(1, "a6", 0.5, True)], False),
        ([(1, "b1", 1, True)], False),
        ([(1, CARD, 1, True)], False),
        ([check], True),
        ([check, (2, CARD, 0, False), (2, "a1", None, False), (2, "b1", 0, True)], True),
        ([check, (9, "a1", 0, False)], False),
    ]
    assert engine(START + script, [tries for tries, _ in cases]) == [is_so for _, is_so in cases]


def test_a_lesson_mastered_in_an_earlier_release_stays_so_until_a_miss(engine):
    script = """(old) => {
      const { answer, isMastered } = pupil(null, fromVersion1(new Map(Object.entries(old))));
      return [null, 1, 0, 1].map((score, day) => {
        answer(time(day), "recall-1-9", score, { lesson: "recall" });
        return isMastered("recall");
      });
    }"""
    old = json.loads((FIXTURES / "progress-v1.json").read_text("utf-8"))
    assert engine(START + script, [old]) == [[True, True, False, False]]


def test_a_clock_that_once_ran_years_fast_blocks_neither_review_nor_mastery(engine):
    script = """() => {
      const { answer, fill, review, isMastered } = pupil();
      [0, 1].forEach((score) => answer(time(2000), "b1", score, { dealt: true }));
      for (let n = 1; n <= 6; n++) answer(time(0), `a${n}`, null);
      const first = review(time(0));
      fill(time(2));
      return [first, review(time(3)).length, isMastered(), review(time(5))];
    }"""
    assert engine(START + script, [None]) == [[["b1"], 1, True, ["b1"]]]


def test_a_card_climbs_its_stages_and_cramming_skips_no_review(engine):
    script = """(card) => {
      const { answer, history } = pupil();
      const stages = [null, 1, 0, 1, 1, 1].map((score) => {
        const stage = stageOf(history(), card);
        answer(time(0), card, score);
        return stage;
      });
      answer(time(1), card, 1);
      return [stages, [1, 2].map((day) => dueIds(history(), time(day)))];
    }"""
    assert engine(START + script, [CARD]) == [[[0, 1, 2, 1, 2, 2], [[], [CARD]]]]


def test_continue_leads_to_the_most_useful_place(engine):
    script = """(rows) => {
      const facts = new Map(rows.map(([day, name, value]) => [name, { at: time(day), value }]));
      const place = placeOf(fromFile(toFile(facts)).facts, historyOf(facts), lessons);
      return place?.address.split("?")[0];
    }"""
    paper, route = (0, "paper:p:1:ids", ["a1"]), (1, "tonight:cells", True)
    handed, tried = (0, "paper:p:1:handed", "pupil"), {"lesson": "a", "score": 1}
    cases = [
        ([], None),
        ([(0, "lesson", "gone"), (0, "level", 2), (0, "exam", "2027-04-01")], None),
        ([(0, "attempt:1:a1", tried)], "practice/"),
        ([(0, f"attempt:1:{CARD}", tried)], "revise/definitions/"),
        ([paper, (1, "lesson", "a")], "practice/mock-test/"),
        ([paper, handed], "practice/mock-test/"),
        ([paper, (9, "lesson", "a")], "notes/a/"),
        ([paper, handed, (0, "paper:p:1:done", None), (0, "lesson", "b")], "notes/b/"),
        ([paper, route, (2, "lesson", "a")], "revise/tonight/"),
        ([route, (1, "tonight:done", True), (0, "lesson", "a")], "notes/a/"),
    ]
    assert engine(START + script, [rows for rows, _ in cases]) == [place for _, place in cases]
