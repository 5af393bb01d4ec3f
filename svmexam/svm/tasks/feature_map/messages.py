from svmexam.language import Message

NEEDS_KERNEL = Message(
    "A feature map is found from a kernel's formula, and this problem gives only its matrix.",
    "特征映射要由核函数的表达式求出，而本题只给了核矩阵。",
)
WEIGHTS = Message("$w^*$ in the feature space", "特征空间中的 $w^*$")
SUPPORT_ONLY = Message("Only the support vectors need be mapped.", "只需映射支持向量。")
SAME_FUNCTION = Message(
    "This gives the same decision function as the kernel did:", "由此得到的决策函数与用核函数求得的相同："
)
NO_COORDINATES = Message(
    "$w^* = ∑_i α_i^* y_i φ(x_i)$ is not written out in coordinates, and need not be: "
    "$w^*·φ(x) = ∑_i α_i^* y_i K(x_i, x)$ takes only the kernel.",
    "$w^* = ∑_i α_i^* y_i φ(x_i)$ 的坐标不再写出，也不必写出："
    "$w^*·φ(x) = ∑_i α_i^* y_i K(x_i, x)$ 只用核函数就能计算。",
)
ASK = Message(
    "Find a feature map $φ$ of the kernel and, as far as it can be written, $w^*$ in that space.",
    "求核函数对应的一个特征映射 $φ$，并尽可能写出特征空间中的 $w^*$。",
)
