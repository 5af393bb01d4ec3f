from svmexam.language import Lang

TEMPLATE: dict[Lang, str] = {
    "en": """\
# Solve this with: svmexam solve FILE
kind: kernel
title: The feature map of a quadratic kernel

# A formula in the vectors x and z, or in their coordinates x1, z1, …
kernel: (1 + x^T z)^2
dimension: 2

# Optional: points whose kernel matrix is wanted.
points: (1, 0), (1, 2)

# To go the other way, give this instead of the kernel.
# feature_map: [x1^2, sqrt(2)*x1*x2, x2^2]
""",
    "zh": """\
# 求解：svmexam solve 文件名
kind: kernel
lang: zh
title: 二次核的特征映射

# 核函数用向量 x、z 或其坐标 x1、z1 等表示；dimension 是输入的维数。
kernel: (1 + x^T z)^2
dimension: 2

# 可选：要计算核矩阵的样本点。
points: (1, 0), (1, 2)

# 若已知特征映射求核函数，就用下面这行代替 kernel。
# feature_map: [x1^2, sqrt(2)*x1*x2, x2^2]
""",
}
