"""Why a problem with a parameter can't be used."""

from svmexam.language import Message

SHAPE = Message(
    "Write one parameter, such as `parameter: {name: h, from: 0, to: 3}` or `parameter: C`.",
    "只能有一个参数，请写成 `parameter: {name: h, from: 0, to: 3}` 或 `parameter: C`。",
)
EMPTY_RANGE = Message("`from` must be less than `to`.", "`from` 必须小于 `to`。")
END_NOT_EXACT = Message(
    "An end of the range must be a fraction, a decimal or a square root, and “{text}” is none of these.",
    "取值范围的端点只能是分数、小数或平方根，不能是“{text}”。",
)
NAME_TAKEN = Message(
    "“{name}” already means something in an SVM. Call the parameter h or t, for example.",
    "“{name}”在 SVM 中已有含义，请把参数改名，例如 h 或 t。",
)
UNUSED = Message(
    "No coordinate holds the parameter “{name}”. Put it in a point, as in (h, 1), or use `name: C` for the penalty.",
    "参数“{name}”没有出现在任何坐标中。请把它写进样本点，如 (h, 1)；若要讨论惩罚参数，请写 `name: C`。",
)
TOO_MANY_POINTS = Message(
    "There are {count} points. With this parameter there can be at most {most}.",
    "共有 {count} 个样本点，而含这种参数的题目最多只能有 {most} 个。",
)
TOO_MANY_QUERIES = Message(
    "There are {count} points to classify. With a parameter there can be at most {most}.",
    "共有 {count} 个待分类的点，而含参数的题目最多只能有 {most} 个。",
)
PENALTY_RANGE = Message(
    "The penalty C is positive, so its range can't reach below 0 or end there.",
    "惩罚参数 C 是正数，`from` 不能小于 0，`to` 必须大于 0。",
)
PENALTY_OUTSIDE = Message(
    "The value of `C` is outside the parameter's range. Widen the range, or leave `C` out.",
    "`C` 的值不在参数的取值范围内。请扩大范围，或删去 `C`。",
)
NOT_RATIONAL = Message(
    "Every kernel value must be a polynomial in {name}, or a quotient of two, with rational coefficients, and C must "
    "be rational. Use a linear or polynomial kernel, and no root, exp or abs in the coordinates.",
    "每个核函数值都必须是 {name} 的有理系数多项式或分式，C 也必须是有理数。"
    "请使用线性核或多项式核，坐标中不要含根号、exp 或 abs。",
)
HIGH_DEGREE = Message(
    "A kernel value has a degree above {most} in the parameter. Use lower powers.",
    "核函数值关于参数的次数超过了 {most}，请降低次数。",
)
DIVIDES_BY_ZERO = Message("A coordinate or a kernel value divides by zero.", "坐标或核函数值中出现了除以 0。")
POLE = Message(
    "At {at} a coordinate or a kernel value divides by zero. Choose `from` and `to` so as to leave that value out.",
    "当 {at} 时，坐标或核函数值的分母为 0。请调整 `from` 和 `to`，避开这个值。",
)
NOT_CONVEX = Message(
    "`parameter` and `budget` need a kernel matrix that is always symmetric and positive semidefinite, and this one is "
    "not. Use a valid kernel, or solve for one value at a time.",
    "`parameter` 和 `budget` 要求核矩阵始终对称半正定，本题不满足。请改用合法的核函数，或代入具体数值逐个求解。",
)
TOO_INTRICATE = Message(
    "The piecewise solution has too many pieces, or formulas too long, to work out. Use fewer points, shorter "
    "numbers, a kernel of lower degree or a narrower range, or solve for one value at a time.",
    "分段解的段数太多或表达式太长，无法求出。请减少样本点、缩短数字、降低核的次数、缩小取值范围，或代入具体数值求解。",
)
SEARCH = Message("Finding the pieces", "求分段解")
