## The request

audit-rate = 误报率须在 0.000000001 到 0.5 之间，如 0.01
audit-size = 检验需要每副 2 到 { $most } 张牌，且不能全都相同
audit-large-card = 牌的编号 { $card } 超过了 { $most }
audit-other-cards = 这副牌所含的牌与初始的那副不同
audit-fresh-order = 第 { $line } 行是未洗过的顺序；如果它是表头或确实没洗，请删去
audit-simulating = 正在模拟各种常见错误

## The map and the table

audit-map = { $relative ->
    [yes] 纵轴为上一副中的位置，横轴为新位置，均从 0 算起
   *[no] 纵轴为牌，横轴为位置，最上面一张为 0
}
audit-column-p = { $narrow ->
    [yes] p 值（! 未通过）
   *[no] p 值
}
audit-column-standing = { $narrow ->
    [yes] 对初始
   *[no] 对比初始顺序
}
audit-column-relative = { $narrow ->
    [yes] 对上一副
   *[no] 对比上一副
}
audit-failed = { $narrow ->
    [yes] { $p } !
   *[no] { $p } 未通过
}
audit-test = { $test ->
    [card-by-place] 各牌的位置分布
    [rising-sequences] 上升序列数
    [descents] 降位数
    [fixed-points] 不动点数
    [neighbouring-pairs] 相邻牌对数
    [repeated-decks] 整副重复
    [parity] 奇偶性
    [forward-draws] 正向抽取分布
    [backward-draws] 反向抽取分布
    [inside-out-draws] 逐张插入抽取分布
    [forward-draw-sum] 正向抽取之和
    [backward-draw-sum] 反向抽取之和
   *[inside-out-draw-sum] 逐张插入抽取之和
}

## The verdict

audit-count = 共 { $decks } 副牌，每副 { $size } 张，误报率 { $rate }。
audit-too-few = 样本太少，无法判断。各项检验虽已通过，但即使是经典的任意交换洗牌，也要约 { $decks } 副牌才查得出来。
audit-no-bias = 未发现偏差。这并不能证明洗牌公平：更细微的偏差需要更多样本，而且任何检验都看不出牌序能否被预测。
audit-biased = 洗牌有偏差。未通过的检验：{ $tests }。
audit-suspect = 可能的原因：{ $fault }
audit-reshuffles = 程序似乎是接着上一副继续洗，而不是每次从初始顺序洗起。
audit-try-fresh = 如果程序的初始顺序不同，请用 --fresh 给出。
audit-few-riffles = 交错洗牌的次数太少，约 { $times } 次。请多洗几次，或改用 Fisher-Yates 算法。
audit-small-seed = 种子太短或被重复使用，只相当于约 { $bits } 比特，以致牌序重复。请从操作系统取 256 比特作种子，且只设一次。
audit-fault = { $fault ->
    [swap] 任意交换洗牌，即每个位置都与任意位置交换。应当只在尚未排定的位置中抽取。
    [sattolo] 随机数的范围少了一个，写成了 Sattolo 算法。应当允许一张牌与自己交换。
    [comparator] 用随机的比较函数排序。请改用 Fisher-Yates 算法。
    [modulo] 用一个随机字节对剩余张数取模，较小的数因此更常出现。应当丢弃不能均分的那部分取值。
    [early] 循环提前结束，有的位置没有抽取。除最后剩下的一个位置外，每个位置都要抽取。
    [rounding] 对随机数四舍五入，使两端的机会少了一半。应当向下取整。
    [transpositions] 随机交换两张牌并重复固定的次数，这样总不会完全公平。请改用 Fisher-Yates 算法。
   *[unknown] 无法确定是哪一种已知的错误。
}
audit-tied-keys = 按随机键排序，而键只有约 { $keys } 种取值，键相同的牌保持了原来的顺序。请改用 Fisher-Yates 算法。
audit-mended = 改正后的循环（Python）：
audit-mend = { $fault ->
    [swap] j 只在 0 到 i 之间取，而不是整副牌
    [sattolo] j 可以等于 i
    [modulo] 均匀抽取，而不是用一个字节对 i + 1 取模
    [rounding] 取 0 到 i 的整数，而不是 round(random() * i)
    [seed] 由操作系统提供随机数，不要自设种子
    [early] i 从最后一个位置一直到 1，一个也不能少
   *[other] 用这一遍循环代替原来的整个洗牌过程
}

## How the decks were read

audit-hands = { $players ->
    [1] 每副牌分成 { $hands } 张的几手，按成叠分发处理。
   *[other] 每副牌分成 { $hands } 张的几手，按逐张发给 { $players } 位玩家处理。
}
audit-seen = 每副牌看到了 { $seen } 张。
audit-sorted = 手牌可能整理过，因此不计每手牌内部的顺序。
audit-other-order = 程序的初始顺序似乎是 { $cards } ……
audit-odd-pack = 每副有 { $size } 张，不是完整的扑克牌；请确认没有丢牌
audit-always-first = { $card } 在每副牌中都排在最前；如果它是标签而不是牌，请在后面加上冒号
audit-always-last = { $card } 在每副牌中都排在最后；如果它是备注而不是牌，请在前面加上 #
