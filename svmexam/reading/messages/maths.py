"""Numbers, formulas and points."""

from svmexam.language import Message
from svmexam.maths.numbers import Reason

EMPTY = Message("A number or formula is missing here.", "这里缺少数或式子。")
TOO_LONG = Message("A formula may have at most {limit} characters.", "式子最多只能有 {limit} 个字符。")
TOO_DEEP = Message("This formula is nested too deeply.", "式子的嵌套层数太多。")
TOO_MANY_DIGITS = Message(
    "Written out, “{text}” has more than {limit} digits, which is the limit.", "“{text}”写开后超过了 {limit} 位的上限。"
)
STRAY_SIGN = Message("“{sign}” can't stand there in “{text}”.", "“{text}”中的“{sign}”不能出现在这个位置。")
UNFINISHED = Message("“{text}” stops too soon: something is missing at its end.", "“{text}”没有写完，末尾缺少内容。")
UNBALANCED = Message("The brackets in “{text}” don't match.", "“{text}”中的括号不配对。")
NO_OPERATOR = Message(
    "In “{text}”, an operator or a comma is missing before “{number}”.", "“{text}”中，“{number}”前面缺少运算符或逗号。"
)
COMMA = Message(
    "“{text}” should be one value, but has a comma. Decimals take a point, as in 0.5.",
    "“{text}”中有逗号，但这里只能写一个值。小数点请写成 0.5 这样。",
)
NOT_A_NUMBER = Message(
    "“{name}” is not a number. Write one such as 2, 0.5, 1/3 or sqrt(2).",
    "“{name}”不是数。请写成 2、0.5、1/3 或 sqrt(2) 这样的形式。",
)
UNKNOWN_NAME = Message(
    "“{name}” is not a variable or function that is known here.", "“{name}”不是这里可用的变量或函数。"
)
UNKNOWN_VARIABLE = Message(
    "“{name}” is not known here. The variables are: {known}.", "这里不能用“{name}”，可用的变量有：{known}。"
)
AMBIGUOUS = Message(
    "“{text}” can be read in two ways. Write {first} or {second}.", "“{text}”有两种读法，请写成 {first} 或 {second}。"
)
ARGUMENTS = Message("“{function}” takes one argument.", "“{function}”只能有一个自变量。")
NTH_ROOT = Message("Write a higher root as a power, such as 8^(1/3).", "高次方根请写成幂，例如 8^(1/3)。")
NO_RELATION = Message(
    "“{text}” is an equation or inequality, but one value is needed here.",
    "“{text}”是等式或不等式，但这里只能写一个值。",
)
SIDES_DIFFER = Message(
    "The sides of “{text}” are not equal. Check the arithmetic, or write just the result.",
    "“{text}”等号两边不相等。请检查计算，或只写结果。",
)
NOT_AN_INTEGER = Message(
    "A whole number from {low} to {high} is needed here, not “{text}”.",
    "这里应写 {low} 到 {high} 之间的整数，而不是“{text}”。",
)
NO_VALUE = Message("A number is needed here, with no variable in it.", "这里应写一个数，不能含有变量。")
REASONS: dict[Reason, Message] = {
    "division_by_zero": Message("This divides by zero.", "这里出现了除以零。"),
    "domain": Message(
        "This has no real value: it takes a root of a negative number, or the logarithm of one that is not positive.",
        "这个式子没有实数值：对负数开了方，或对非正数取了对数。",
    ),
    "too_large": Message("This is too large to work out.", "这个式子太大，无法计算。"),
    "shape": Message(
        "This has a vector where a number is needed, or vectors of different lengths.",
        "这里把向量当成了数，或者向量的维数不一致。",
    ),
    "not_polynomial": Message("This is not a polynomial.", "这不是多项式。"),
}

TOO_MANY_ITEMS = Message("A list may hold at most {limit} points or numbers.", "一个列表最多只能有 {limit} 个点或数。")
EMPTY_ITEM = Message("A number is missing beside a comma in “{text}”.", "“{text}”中的逗号旁缺少数。")
WANT_POINTS = Message("Numbers in brackets, such as (1, 2), are needed here.", "这里应写括号括起来的数，例如 (1, 2)。")
WANT_ONE_POINT = Message(
    "One point or list of numbers, such as (1, 2), is needed here, not several.",
    "这里只能写一个点或一组数，例如 (1, 2)，不能写多个。",
)
NUMBERED_TWICE = Message("Two entries have the number {number}.", "编号 {number} 出现了两次。")
NUMBER_MISSING = Message(
    "Entry {number} is missing. Name every entry, numbering from 1, or none.",
    "缺少第 {number} 个分量。请从 1 开始给每个分量编号，或者都不编号。",
)
NAMES_AND_VALUES = Message(
    "There are {names} names before “=”, but {values} {values|value|values} after it.",
    "等号左边有 {names} 个名称，右边却有 {values} 个值。",
)
POINT_IN_POINT = Message(
    "“{text}” has a point and a number in one pair of brackets. A point holds only its coordinates.",
    "“{text}”把点和数写在了同一对括号里。一个点只能写它的坐标。",
)
KERNEL_SHAPE = Message(
    "A kernel is a number, but here a vector stands where a number should. Write the inner product as x·z.",
    "核函数的值是数，但这里把向量当成了数。内积请写成 x·z。",
)
KERNEL_CONSTANT = Message(
    "“{name}” has no value. Put the number in, or add it after the formula: “…, {name} = 1”.",
    "“{name}”没有给出取值。请直接代入数值，或在式子后面补上“…, {name} = 1”。",
)
UNUSED_CONSTANT = Message(
    "“{name}” is given a value, but is not in the formula.", "给出了“{name}”的值，但式子里没有它。"
)
