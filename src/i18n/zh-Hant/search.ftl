## Errors

search-hash-size = 無法分配 { $size } MB 的置換表；請在 1 到 { $most } 之間取值，且不要超過可用記憶體
search-range = { $value } 不在 1 到 { $most } 之間
search-zero = 取值須大於 0
search-two-efforts = --nodes 和 --time 只能指定一個
search-level = 沒有第 { $level } 級；請在 1（入門）到 { $most }（全力）之間選擇
search-mate-length = 無法搜尋 { $moves } 步殺；步數須在 1 到 { $most } 之間

## The best move

search-best = 最佳著法：{ $name }（{ $verdict }）
search-line = 主要變化：{ $moves }
search-scored-line = { $score }：{ $moves }
search-effort = 深度 { $depth } 層，共搜尋 { $nodes } 個局面。
search-no-move = 已無棋可走。
search-progress = 深度 { $depth }  { $score }  { $line }
search-interrupted = 搜尋已中斷，這是目前找到的最佳著法

## Mates

search-mates = { $side } { $moves } 步殺：{ $line }
search-no-mate = { $side }在 { $moves } 步之內沒有殺棋。
search-keys = { $moves } 步成殺的首著有 { $count } 種：{ $names }
search-no-other-key = 其他首著都不能在 { $moves } 步之內成殺。
search-mates-at-most = { $side }至多 { $moves } 步殺：{ $line }
search-checks-only = 只計算連將殺。
search-untried = { $why ->
    [interrupted] 搜尋已中斷，{ $moves } 步及以上的殺法尚未算盡。
    [time] { $moves } 步及以上的殺法尚未算盡；加長 --time 可繼續搜尋。
   *[effort] { $moves } 步及以上的殺法尚未算盡；加上 --all 可繼續搜尋。
}
search-proving = { $found ->
    [0] 正在搜尋 { $moves } 步殺，已算 { $nodes } 個局面
   *[other] 已找到 { $found } 步殺；正在搜尋 { $moves } 步殺，已算 { $nodes } 個局面
}
