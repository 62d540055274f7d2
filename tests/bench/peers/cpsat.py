"""Solves an OPB export from standard input with CP-SAT, on one worker and guided by cores.

It prints the size of the best value, and then the solver's own CPU seconds."""
import sys
import time

from ortools.sat.python import cp_model

model = cp_model.CpModel()
variables: dict[str, cp_model.IntVar] = {}


def linear(words: list[str]) -> cp_model.LinearExpr:
    for name in words[1::2]:
        if name not in variables:
            variables[name] = model.NewBoolVar(name)
    return cp_model.LinearExpr.WeightedSum([variables[name] for name in words[1::2]],
                                           [int(factor) for factor in words[::2]])


for line in sys.stdin:
    words = line.replace(";", " ").split()
    if words[0] == "min:":
        model.Minimize(linear(words[1:]))
    elif words[0] != "*":
        left, right = linear(words[:-2]), int(words[-1])
        model.Add(left == right if words[-2] == "=" else left >= right)

solver = cp_model.CpSolver()
solver.parameters.num_search_workers = 1
solver.parameters.optimize_with_core = True
solver.parameters.linearization_level = 0
start = time.process_time()
solved = solver.Solve(model) == cp_model.OPTIMAL
print(abs(round(solver.ObjectiveValue())) if solved else "unknown")
print(time.process_time() - start)
