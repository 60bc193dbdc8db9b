## Errors

search-hash-size = 无法分配 { $size } MB 的置换表；请在 1 到 { $most } 之间取值，且不要超过可用内存
search-range = { $value } 不在 1 到 { $most } 之间
search-zero = 取值须大于 0
search-two-efforts = --nodes 和 --time 只能给出一个
search-level = 没有第 { $level } 级；请在 1（入门）到 { $most }（全力）之间选择
search-mate-length = 无法搜索 { $moves } 步杀；步数须在 1 到 { $most } 之间

## The best move

search-best = 最佳着法：{ $name }（{ $verdict }）
search-line = 主要变化：{ $moves }
search-scored-line = { $score }：{ $moves }
search-effort = 深度 { $depth } 层，共搜索 { $nodes } 个局面。
search-no-move = 已无棋可走。
search-progress = 深度 { $depth }  { $score }  { $line }
search-interrupted = 搜索已中断，这是目前找到的最佳着法

## Mates

search-mates = { $side } { $moves } 步杀：{ $line }
search-no-mate = { $side }在 { $moves } 步之内没有杀棋。
search-keys = { $moves } 步成杀的首着有 { $count } 种：{ $names }
search-no-other-key = 其他首着都不能在 { $moves } 步之内成杀。
search-mates-at-most = { $side }至多 { $moves } 步杀：{ $line }
search-checks-only = 只计算连将杀。
search-untried = { $why ->
    [interrupted] 搜索已中断，{ $moves } 步及以上的杀法尚未算尽。
    [time] { $moves } 步及以上的杀法尚未算尽；加长 --time 可继续搜索。
   *[effort] { $moves } 步及以上的杀法尚未算尽；加上 --all 可继续搜索。
}
search-proving = { $found ->
    [0] 正在搜索 { $moves } 步杀，已算 { $nodes } 个局面
   *[other] 已找到 { $found } 步杀；正在搜索 { $moves } 步杀，已算 { $nodes } 个局面
}
