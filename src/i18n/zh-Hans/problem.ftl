## Setting

problem-generated = 已写入 1.in、1.out 至 { $tests }.in、{ $tests }.out，共 { $cases } 组数据。
problem-kind-test = 题目的测试点
problem-other-test = 里面是另一个测试点，未必能重新生成；请指定新的文件夹

## Judging

problem-quoted-command = 无法把 { $name } 当作一个程序运行；程序和各个参数请分开写，不要加引号
problem-cannot-run = 无法运行 { $name }
problem-running = 测试点 { $test }/{ $tests }
problem-shrinking = 正在缩小出错的输入
problem-accepted = 通过：{ $tests } 个测试点全部正确。
problem-wrong = 答案错误：第 { $test } 个测试点（共 { $tests } 个）。
problem-flood = 答案错误：第 { $test } 个测试点（共 { $tests } 个），输出超过了 { $megabytes } MiB。
problem-slow = 超时：第 { $test } 个测试点（共 { $tests } 个）。可用 --time 放宽时限。
problem-crash = 运行出错：第 { $test } 个测试点（共 { $tests } 个），{ $how }。
problem-input = { $is_smallest ->
    [yes] 仍会出错的最小输入：
   *[no] 在限定时间内找到的最小出错输入：
}
problem-expected = 正确输出：
problem-output = 实际输出：
problem-errors = 标准错误：
problem-more-lines = { $more ->
    [0] （空）
   *[other] （另有 { $more } 行）
}
problem-nothing-to-draw = 没有出错的数据，因此不画图
problem-likely = 可能的错误：{ $advice }
problem-mistake = { $mistake ->
    [layout] 答案本身正确，但空格或换行不对。
    [spelling] 答案本身正确，但写法与题目要求的不同。
    [first-case] 只回答了第一组数据。请按第一个数给出的组数循环。
    [state] 上一组数据的状态留到了下一组。每组开始前请清空数组、队列和标记。
    [edge] 棋盘边界差了一格。请检查坐标的起止范围。
    [diagonals] 没有检查斜线。
    [one-diagonal] 只检查了一条斜线。请比较横、纵坐标之差的绝对值。
    [lines] 没有检查横线或竖线。
    [range] 后走得不够远。她最多可以走七格。
    [slope] 用整数除法求斜率，结果被取整了。请直接比较坐标之差。
    [wrap] 斜线绕过了棋盘边缘。请分别使用横、纵坐标，不要把格子编成一个数。
    [inverted] Y 和 N 弄反了。
    [modulus] 对 51 取了模，应该对 52 取模。
    [from-one] 位置差了一个。位置从 0 开始计数。
    [fisher-yates] 写成了 Fisher-Yates 洗牌。本题是与全部 52 个位置中的任意一个交换。
    [backwards] 循环方向反了。应从位置 0 走到位置 51。
    [short-loop] 漏掉了第一次或最后一次交换。一共要交换 52 次。
    [copy] 牌被覆盖了，而不是交换。请先把一张牌存入临时变量。
    [fresh-order] 初始牌序不对。应为 C、D、H、S，每种花色从 A 到 K。
    [leg] 没有检查蹩马腿。直走的第一步上有障碍时不能跳。
    [wrong-leg] 马腿的位置不对。马腿紧挨着马，在跳跃的长边方向上。
    [visited-leg] 访问过的位置被当成了蹩马腿的障碍。请把访问标记和障碍分开存放。
    [swapped] 行和列弄反了。第一个坐标对应 p，第二个对应 q。
    [landing] 马落在了障碍上。
    [blocked-end] 忽略了终点上的障碍。这样的终点无法到达。
    [blocked-start] 起点上的障碍起了作用。它应被忽略，也不蹩马腿。
    [same-square] 起点与终点相同时没有回答 0。即使那里有障碍，答案也是 0。
    [squares] 数的是位置而不是步数。起点的步数是 0。
    [jump] 八个跳跃方向中有一个漏写或写错了。
   *[not-shortest] 找到的路线不是最短的。请用队列做广度优先搜索。
}
