// Asks for the paper that mock-test.js is about to resume. A new paper's cover needs no questions.
import { idsOf } from "../../engine/paper.js";
import { sittingsOf } from "../../engine/sittings.js";
import { loadMarker } from "../../ui/storage/marker.js";
import { facts } from "../../ui/storage/progress.js";
import { catalogue, fetchAhead } from "../../ui/storage/questions.js";
import { fetchMessageAhead } from "./paper-loading.js";

const asked = new URLSearchParams(location.search);
const name = asked.get("paper") ?? asked.get("seed");
const started = sittingsOf(facts()).find(({ paper, code }) => name === code || name === paper);

if (started?.code) {
  fetchAhead(idsOf(started.code, catalogue.listings) ?? []);
  loadMarker().catch(() => {});
  fetchMessageAhead();
}
