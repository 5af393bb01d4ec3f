"""The KKT route: why the points are sorted as they are, and the linear system of each sorting."""

from collections.abc import Sequence

from svmexam.document.blocks import Block, Full, Heading, Math, Para
from svmexam.document.sheet import Step
from svmexam.language import Text, sentences
from svmexam.maths import build
from svmexam.maths.expr import Add, Expr, Group, Neg, Notation, Var
from svmexam.maths.linear import solve
from svmexam.maths.numbers import Number, total
from svmexam.svm.explain import names
from svmexam.svm.explain.arithmetic import kernel_entry
from svmexam.svm.explain.messages import routes as say
from svmexam.svm.routes.sorting import Round, Sorting, squared_distance
from svmexam.svm.routes.symmetry import Symmetry
from svmexam.svm.training import Training

_SYSTEMS_SHOWN = 4  # with more rounds, only the last shows its equations at exam detail
_MOST_EQUATIONS = 7


def sorting_steps(training: Training, route: Sorting) -> list[Step]:
    blocks: list[Block] = [Para(say.RULE_HARD if training.C is None else say.RULE_SOFT)]
    blocks += _symmetry(training, route.symmetry)
    blocks.append(Para(_start(training, route)))
    is_merged = any(len(orbit) > 1 for current in route.rounds for orbit in _orbits(route.symmetry, current))
    rounds: list[Block] = [Para(say.MERGED)] if is_merged else []
    for number, current in enumerate(route.rounds, 1):
        sets = sorted_sets(training, current)
        rounds.append(
            Heading(say.ROUND(number=number, sets=sets)) if len(route.rounds) > 1 else Para(say.SETS(sets=sets))
        )
        equations = system(training, route.symmetry, current)
        rounds += equations if len(route.rounds) <= _SYSTEMS_SHOWN or current.fault is None else [Full(equations)]
        rounds += solution(training, route.symmetry, current, with_w=current.fault == "violated")
        rounds.append(Para(_verdict(training, current, searched=route.reason == "search")))
    return [Step("sorting", say.SORTING, blocks), Step("system", say.SYSTEM, rounds)]


def _symmetry(training: Training, symmetry: Symmetry) -> list[Block]:
    if not symmetry.exchanges:
        return []
    exchanges = [
        (say.EXCHANGE_CLASSES if exchange.swaps_classes else say.EXCHANGE)(
            pairs=[say.PAIR(a=names.point(training, a), b=names.point(training, b)) for a, b in exchange.pairs]
        )
        for exchange in symmetry.exchanges
    ]
    equal = [
        build.chain(*(names.alpha(training, i) for i in orbit))
        for orbit in sorted(set(symmetry.orbit))
        if len(orbit) > 1
    ]
    if symmetry.swaps_classes and training.bias:
        equal.append(build.chain("b", 0))
    return [Para(sentences(*exchanges, say.SO_EQUAL(equal=equal)))]


def _start(training: Training, route: Sorting) -> Text:
    if route.reason == "search":
        return say.SEARCHED
    if route.reason == "capped":
        return say.SMALLER_CLASS_CAPPED if route.rounds[0].on_margin else say.ALL_CAPPED
    if not training.bias:
        return say.NEAREST_ORIGIN(point=names.point(training, route.start[0]))
    i, j = route.start
    name = build.add(
        names.entry(training, i, i), names.entry(training, j, j), Neg(build.mul(2, names.entry(training, i, j)))
    )
    distance = build.chain(name, training.show(squared_distance(training, i, j)))
    closest = say.CLOSEST(first=names.point(training, i), second=names.point(training, j), distance=distance)
    images = [k for k in route.rounds[0].on_margin if k not in route.start]
    return sentences(closest, say.IMAGES(points=names.points(training, images))) if images else closest


def sorted_sets(training: Training, current: Round) -> Text:
    sets: list[Text] = []
    if current.on_margin:
        sets.append(say.ON_MARGIN(points=names.points(training, current.on_margin)))
    if current.capped:
        sets.append(say.CAPPED(points=names.points(training, current.capped)))
    if len(current.on_margin) + len(current.capped) < len(training.y):
        sets.append(say.OTHERS_ZERO)
    joined = sets[0]
    for more in sets[1:]:
        joined = say.AND(first=joined, second=more)
    return joined


def _orbits(symmetry: Symmetry, current: Round) -> list[tuple[int, ...]]:
    return sorted({symmetry.orbit[i] for i in current.on_margin})


def _has_bias(training: Training, symmetry: Symmetry) -> bool:
    return training.bias and not symmetry.swaps_classes


def _kernel_sum(training: Training, members: Sequence[int], j: int) -> Expr | None:
    """Σ yᵢKᵢⱼ over the members, term by term if they are few. None if every term is 0."""
    used = [i for i in members if training.gram[i][j]]
    if len(used) > names.MOST_LISTED // 2:
        return training.show(total(training.gram[i][j] * training.y[i] for i in used))
    terms = (kernel_entry(training, i, j) for i in used)
    return (
        build.add(*(t if training.y[i] > 0 else build.neg(t) for i, t in zip(used, terms, strict=True)))
        if used
        else None
    )


def system(training: Training, symmetry: Symmetry, current: Round) -> list[Block]:
    """g(xⱼ) = yⱼ for one point of each orbit on the margin, and Σαy = 0."""
    orbits = _orbits(symmetry, current)
    if len(orbits) > _MOST_EQUATIONS:
        return [Para(say.MANY_EQUATIONS(count=len(current.on_margin)))]
    bias = [Var("b")] if _has_bias(training, symmetry) else []
    blocks: list[Block] = []
    for j, *_ in orbits:
        sums = [(_kernel_sum(training, orbit, j), names.variable(training, orbit[0])) for orbit in orbits]
        terms = [build.times(coefficient, unknown) for coefficient, unknown in sums if coefficient]
        if training.C and (held := _kernel_sum(training, current.capped, j)):
            unit = Group(held) if isinstance(held, Add) else held
            terms.append(unit if training.C == 1 else build.dotted(training.C, held))
        label = build.relation(build.apply("g", names.point(training, j)), "=", names.indexed("y", training, j))
        blocks.append(Math(build.relation(build.add(*terms, *bias), "=", training.y[j]), say.OF(term=label)))
    if bias and orbits:
        unknowns = [(len(orbit) * training.y[orbit[0]], names.variable(training, orbit[0])) for orbit in orbits]
        constant = (training.C or 0) * sum(training.y[i] for i in current.capped)
        left = build.combination([*unknowns, (constant, None)])
        blocks.append(Math(build.relation(left, "=", 0), say.OF(term=Notation("∑_i α_i y_i = 0"))))
    return blocks


def solution(training: Training, symmetry: Symmetry, current: Round, *, with_w: bool = False) -> list[Block]:
    alpha = current.alpha
    if alpha is None or len(_orbits(symmetry, current)) > _MOST_EQUATIONS:
        return []
    found: list[Expr] = [*names.assignments(training, alpha, current.on_margin)]
    w = training.weights(alpha) if with_w else None
    if w is not None and len(w) <= names.MOST_LISTED:
        found.append(build.chain("w", build.vec(map(names.short, w)) if len(w) > 1 else names.short(w[0])))
    if _has_bias(training, symmetry) and (current.on_margin or with_w):
        found.append(build.chain("b", names.short(current.b)))
    if not found:
        return []
    note = None
    if not current.on_margin and _has_bias(training, symmetry):
        note = say.B_MIDWAY
    elif not current.unique and _is_underdetermined(training, _orbits(symmetry, current)):
        note = say.OF_MANY
    return [Math(build.listed(*found), say.SOLVING if current.on_margin else say.THEN, note)]


def _is_underdetermined(training: Training, orbits: Sequence[Sequence[int]]) -> bool:
    rows: list[list[Number]] = [
        [total(training.gram[i][j] * training.y[i] for i in orbit) for orbit in orbits] for j, *_ in orbits
    ]
    rows += [[total(training.y[i] for i in orbit) for orbit in orbits]] if training.bias else []
    return bool(solve(rows, [0] * len(rows)).directions)


def _verdict(training: Training, current: Round, *, searched: bool) -> Text:
    moved = names.points(training, current.moved)
    alphas = [names.alpha(training, i) for i in current.moved]
    match current.fault:
        case "negative":
            return say.NEGATIVE(alphas=alphas, points=moved)
        case "over":
            return say.OVER(alphas=alphas)
        case "inconsistent":
            return say.INCONSISTENT(alphas=alphas, points=moved)
        case "violated":
            values = dict.fromkeys(current.margins[i] for i in current.moved)
            found = [build.claim(build.chain("y·g", names.short(m)), "<" if m < 1 else ">", 1) for m in values]
            return say.VIOLATED(points=moved, margin=found)
    return say.TABLE_PROVES if searched else say.SETTLED
