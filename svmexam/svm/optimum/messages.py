from svmexam.language import Message

SEARCH = Message("Finding the optimum", "求最优解")
UNBOUNDED = Message(
    "This kernel matrix is not positive semidefinite, and with a hard margin its dual has no minimum. "
    "Set a penalty, such as C: 1.",
    "该核矩阵不是半正定的，硬间隔下对偶问题没有最小值。请设置惩罚参数，例如 C: 1。",
)
TOO_MUCH_WORK = Message(
    "This problem is so ill-conditioned that solving it is past the limit on work. "
    "Set a smaller C, scale the data, or use fewer points.",
    "本题过于病态，求解所需的计算量超出上限。请减小 C、对数据作缩放，或减少样本点。",
)
