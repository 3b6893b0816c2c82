"""Run a page's examples from top to bottom, as the reader would."""

import ast
import doctest
import traceback
from dataclasses import dataclass
from typing import Any

import evalref
from evalref.maths.working import Working
from evalref.site.pages.blocks import Block, PageError, Section
from evalref.site.pages.executor import Mode, Names, Printed, execute


@dataclass(frozen=True)
class Statement:
    """One `>>>` statement, what the page says that it prints, and what it really printed."""

    line: int
    source: str
    expected: str
    output: Working
    error: Exception | None = None

    @property
    def printed(self) -> list[str]:
        """The lines that a doctest should show."""
        if self.error:
            message = traceback.format_exception_only(self.error)[-1]
            return ["Traceback (most recent call last):", *message.splitlines()]
        return [line or "<BLANKLINE>" for line in self.output.split("\n")] * bool(
            self.output.blocks
        )


@dataclass(frozen=True)
class Example:
    statements: list[Statement]
    names: Names  # As they stand afterwards.
    used: list[object]  # The value of each name in it, and the last result of each call.

    @property
    def source(self) -> str:
        return "".join(statement.source for statement in self.statements)

    @property
    def output(self) -> Working:
        return Working(*(statement.output for statement in self.statements))


class _WatchCalls(ast.NodeTransformer):
    """`f(x)` becomes `__watch__(line, column, f(x))`, to see a matrix that is given no name."""

    def visit_Call(self, node: ast.Call) -> ast.expr:
        place = [ast.Constant(node.end_lineno), ast.Constant(node.end_col_offset)]
        self.generic_visit(node)
        watched = ast.Call(ast.Name("__watch__", ast.Load()), [*place, node], [])
        return ast.copy_location(watched, node)


class Examples(dict[Block, Example]):
    def __init__(self, sections: list[Section]) -> None:
        self._names: Names = {"__name__": "__main__"}
        self._names_after: dict[Section, Names] = {}
        self._used: list[object] = []
        for section in sections:
            for block in section.blocks:
                if block.type == "example":
                    self._used = []
                    self[block] = Example(self._statements(block), dict(self._names), self._used)
            self._names_after[section] = dict(self._names)

    def _statements(self, block: Block) -> list[Statement]:
        try:
            examples = doctest.DocTestParser().get_examples(block.content)
        except ValueError as error:
            advice = "Put a space after each >>>, and start all of its lines at the same place."
            raise PageError(block.line, f"This is not a doctest: {error}\n{advice}") from None
        return [self._statement(x, block.line + 1 + x.lineno) for x in examples]

    def _statement(self, example: doctest.Example, line: int) -> Statement:
        try:
            output = self._execute(ast.parse(example.source, "<example>").body)
        except Exception as error:
            message = traceback.format_exception_only(error)[-1].strip()
            if example.exc_msg is None:
                advice = "Check its spelling and brackets, and that its names are set above."
                raise PageError(line, f"The example failed. {message}\n{advice}") from None
            shown = Working(f"{type(error).__name__}: {error}")
            return Statement(line, example.source, example.want, shown, error)
        return Statement(line, example.source, example.want, output)

    def _execute(self, statements: list[ast.stmt], mode: Mode = "single") -> Working:
        printed, results = Printed(), {}

        def watch(line: int, column: int, result: object) -> object:
            results[line, column] = result
            return result

        self._names["__watch__"] = watch
        words = [n.id for s in statements for n in ast.walk(s) if isinstance(n, ast.Name)]
        for statement in statements:
            watched = ast.fix_missing_locations(_WatchCalls().visit(statement))
            execute(watched, self._names, printed, mode=mode)
        self._used += [*results.values(), *map(self._names.get, words)]
        return printed.take()

    def names_for(self, section: Section) -> Names:
        """As they stand at the section's end. A picture may come before its example, though."""
        public = {name: getattr(evalref, name) for name in evalref.__all__}
        return public | self._names | self._names_after[section]

    def arguments(self, text: str, section: Section, line: int) -> tuple[list[Any], Names]:
        """Evaluate a comment's arguments."""
        names = self.names_for(section)
        names["_collect"] = lambda *args, **kwargs: ([*args], kwargs)
        try:
            arguments: tuple[list[Any], Names] = eval(f"_collect({text})", names)
        except Exception as error:
            raise PageError(line, f"Cannot work out {text}: {error}") from None
        return arguments
