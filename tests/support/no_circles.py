"""A contract for import-linter. Its own contracts order packages, and cannot see a circle among one's modules."""

from graphlib import CycleError, TopologicalSorter

from importlinter import Contract, ContractCheck, output


class NoCircles(Contract):
    """Imports inside functions and imports for types count too."""

    def check(self, graph, verbose):
        imported_by = {module: graph.find_modules_that_directly_import(module) for module in sorted(graph.modules)}
        try:
            TopologicalSorter(imported_by).prepare()
        except CycleError as error:
            return ContractCheck(kept=False, metadata={"circle": error.args[1]})
        return ContractCheck(kept=True)

    def render_broken_contract(self, check):
        output.print_error(" -> ".join(check.metadata["circle"]))
