from svmexam.language import Message

SMO = Message("SMO", "SMO 迭代")
CONVENTIONS = Message(
    "Each step changes a pair $α_i$, $α_j$. The error is $E_k = g(x_k) - y_k$, and $α_j$ is clipped to $[L, H]$. "
    "The bias that puts $x_k$ on the margin is $b_k = b - E_k - y_i K_{ik} Δα_i - y_j K_{jk} Δα_j$.",
    "每步更新一对乘子 $α_i$、$α_j$。记误差 $E_k = g(x_k) - y_k$，并把 $α_j$ 剪辑到 $[L, H]$ 内。"
    "使 $x_k$ 落在间隔边界上的偏置为 $b_k = b - E_k - y_i K_{ik} Δα_i - y_j K_{jk} Δα_j$。",
)
WHY = Message(
    "One $α_i$ can't move alone and keep $∑_i α_i y_i = 0$. With two, $W$ is a parabola in $α_j$ with curvature $η$, "
    "and $[L, H]$ is where both stay within their bounds.",
    "为保持 $∑_i α_i y_i = 0$，至少要同时改变两个乘子。此时 $W$ 是 $α_j$ 的二次函数，二阶导数为 $η$；"
    "$[L, H]$ 是使两个乘子都不越界的范围。",
)
START = Message("Start:", "初值：")
UNBALANCED = Message(
    "This start has {sum}, not 0. SMO keeps that sum as it is, so it can't reach the optimum from here.",
    "初值使 {sum}，不等于 0。SMO 不改变这个和，因此从这里出发到不了最优解。",
)
STEP = Message("Step {number}: {i} and {j}", "第 {number} 步：更新 {i}、{j}")
GIVEN_PAIR = Message("The pair is given.", "这一对由题目指定。")
CHOSEN_PAIR = Message(
    "{errors}. Of the pairs that can lower $W$, this has the largest $\\abs{E_i - E_j}$.",
    "{errors}。在能使 $W$ 下降的各对中，这一对的 $\\abs{E_i - E_j}$ 最大。",
)
LARGEST_GAP = Message(
    "Of the pairs that can lower $W$, this has the largest $\\abs{E_i - E_j}$.",
    "在能使 $W$ 下降的各对中，这一对的 $\\abs{E_i - E_j}$ 最大。",
)
ONLY_PAIR = Message("There is only this pair.", "只有这一对可选。")
SINCE = Message("(since {reason})", "（因为 {reason}）")
NO_CURVATURE = Message(
    "As $η ≤ 0$, $W$ has no minimum inside $[L, H]$, so compare the ends. "
    "Moving $α_j$ by $t$ changes $W$ by $ΔW = \\frac{1}{2} η t^2 - y_j (E_i - E_j) t$.",
    "$η ≤ 0$，$W$ 的最小值在 $[L, H]$ 的端点取得，故比较两端。"
    "$α_j$ 改变 $t$ 时，$ΔW = \\frac{1}{2} η t^2 - y_j (E_i - E_j) t$。",
)
AT_END = Message("At {end}:", "{end} 时：")
UNCLIPPED = Message("(within $[L, H]$)", "（在 $[L, H]$ 内，无需剪辑）")
TO_LOW = Message("(clipped to $L$)", "（剪辑到 $L$）")
TO_HIGH = Message("(clipped to $H$)", "（剪辑到 $H$）")
IS_FREE = Message("({alpha} is not at a bound)", "（{alpha} 未到边界）")
NEITHER_FREE = Message("(both are at a bound)", "（两个乘子都在边界上）")
ENDLESS = Message(
    "The next pair, {alphas}, has $η ≤ 0$ and no upper bound, so $W$ has no minimum along it. The trace stops here.",
    "下一对乘子 {alphas} 的 $η ≤ 0$ 且没有上界，$W$ 沿该方向没有最小值，迭代到此为止。",
)
AFTER = Message("After {count} {count|step|steps}", "{count} 步之后")
ARRIVED = Message("This is the minimum of $W$, as the check at the end shows.", "这已是 $W$ 的最小值（见最后的检验）。")
STOPPED = Message(
    "SMO has not finished, and in exact numbers it may never. The optimum below comes from the exact solver.",
    "SMO 尚未收敛，而且在精确计算下可能永不终止。下面的最优解由精确求解器给出。",
)
