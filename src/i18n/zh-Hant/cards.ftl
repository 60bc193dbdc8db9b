## Shuffling and dealing

cards-unknown-card = { $word } 不是一張牌；請寫成 SA、As、A♠ 或 10h 的樣子，鬼牌寫作 JK
cards-riffle-count = { $name } 須註明交錯洗牌的次數（1 到 255），如 riffle:7
cards-last-deck = 每副牌的編號最大為 { $last }
cards-size = 一副牌須有 { $least } 到 { $most } 張
cards-memory = 記憶體不足：{ $size } 張牌需要 { $megabytes } MB；請把 --size 改小
cards-for-study = { $method } 僅供研究，不可用於實際牌局
cards-empty-seed = 種子為空，任何人都能算出這些牌
cards-no-contribution = 沒有 --contribution，發牌人就有可能挑選牌序
cards-drawn-seed = 種子 { $seed }
cards-no-randomness = 無法從系統取得亂數：{ $why }
cards-too-few-to-deal = { $size } 張牌不夠 { $players } 人每人 { $each } 張；請少發幾張，或用 --packs 多加幾副
cards-long-event = --event 太長，PBN 每行最多 255 位元組；請縮短

## Hands as text. Other outputs know a file of them by its first player, and leave it alone

cards-deck = 第 { $number } 副
cards-player = 玩家 { $seat }：
cards-stock = 餘牌：

## A file that deals must not replace

cards-holds-secret = 裡面存著發牌人的秘密值；請換一個檔名
cards-holds-other = 裡面可能是隨機種子發出的牌，或是別的內容，覆寫後無法重現；請換一個檔名

## Commit and verify

cards-not-hex = { $what ->
    [secret] 秘密值應為 64 位十六進位數字（0-9、a-f）
   *[commitment] 承諾值應為 64 位十六進位數字（0-9、a-f）
}
cards-long-terms = 約定超過了 { $most } 位元組
cards-terms-encoding = 約定不是 UTF-8 編碼；請另存為 UTF-8
cards-empty-terms = 約定為空，這樣的承諾沒有任何約束
cards-malformed-secret = 這不是 `parlour cards commit` 寫出的秘密檔案，或者檔案已損壞
cards-secret-version = 秘密檔案的格式是第 { $version } 版，而本程式只能讀第 { $known } 版
cards-terms = 約定：{ $terms }
cards-commitment = 承諾值：{ $commitment }
cards-publish = 請現在公布以上兩項；{ $name } 要等最後一副牌打完再公開
cards-seed = 種子：{ $seed }
cards-numbers = 各副編號：{ $runs }
cards-run = { $first } 至 { $last }
cards-verified = { $decks ->
    [0] 驗證通過：承諾值相符。未核對任何一副牌。
   *[other] 驗證通過：承諾值和 { $decks } 副牌全部相符。
}
cards-not-verified = 驗證未通過：{ $problem }。
cards-other-commitment = 由這個秘密值和約定算出的是另一個承諾值 { $commitment }
cards-other-card = 第 { $line } 行的第 { $place } 張是 { $card }，但按這個種子，第 { $number } 副的這一張應是 { $due }
cards-own-number = { $problem }；這個編號取自檔案，加 --number 0 可改為從 0 起依序編號
cards-played-twice = 第 { $number } 副牌用了兩次

## Reading decks

cards-heading = 第 { $line } 行不是一副牌，已當作標題跳過
cards-no-decks = { $name }：沒有找到牌；請每行寫一副，牌寫成 SA、As、A♠ 的樣子，或用數字
cards-only-headings = { $name }：沒有找到牌，第 { $line } 行也不是一副牌；請每行寫一副，牌寫成 SA、As、A♠ 的樣子，或用數字
cards-not-a-card = { $word } 不是一張牌；請寫成 SA、As、A♠ 或 10h 的樣子，或用從 0 或 1 起的數字
cards-encoding = 文字不是 UTF-8 或 UTF-16 編碼；請另存為 UTF-8
cards-long-word = { $word } 太長，不像一張牌；牌與牌之間請用空格或逗號隔開
cards-number-among-cards = 牌名中混入了數字 { $number }；如有序號欄，請刪去
cards-card-among-numbers = 數字中混入了牌名 { $card }；每副牌的寫法須一致
cards-long-deck = 超過了 { $most } 張；請每行只寫一副牌
cards-short-deck = 一副牌至少要有 2 張；請把整副牌寫在同一行
cards-jokers-differ = 這裡的鬼牌寫作 { $here }，第一副卻不分大小鬼；每副牌的寫法須一致
cards-other-jokers = 這裡的鬼牌寫作 { $here }，應寫作 { $due }；每副牌的寫法須一致
cards-wrong-cards = { $fault ->
    [repeated] 重複了 { $names }
    [missing] 少了 { $names }
   *[foreign] 這副 { $size } 張的牌裡不該有 { $names }
}
cards-and-more = { $names } 等 { $all } 張
cards-both-faults = { $first }，{ $second }
cards-bad-string = 以 { $start } 開頭的字串沒有結束，或含有 JSON 不允許的跳脫字元
cards-deep = 括號超過了 { $most } 層
cards-unopened = 這個 { $bracket } 沒有配對的左括號
cards-unclosed = 這個 { $bracket } 一直沒有閉合；檔案是否不完整？

## Exact biases

cards-map-legend = 倍於公平機率
cards-swap-map = 任意交換洗牌：縱軸為牌，橫軸為位置，均從 0 算起
cards-extreme = { $most ->
    [yes] 最常出現：{ $card } 號牌落在位置 { $place }，是公平機率的 { $ratio } 倍
   *[no] 最少出現：{ $card } 號牌落在位置 { $place }，是公平機率的 { $ratio } 倍
}
cards-riffle-heading = 洗幾次{ "   " }{ $size } 張牌交錯洗牌後與公平分布的距離
cards-riffles-no-picture = --svg 畫的是任意交換洗牌的矩陣；交錯洗牌只有表格

## Hands, and decks that were seen in part

cards-not-in-pack = { $word } 不在這 { $size } 張牌之中
cards-try-seen = { $why }；如果只看到了這些牌，請加上 --seen
cards-try-without-id = { $why }；如果第一個數是序號而不是牌，請刪去，或在後面加上冒號
cards-other-hands = 這幾手牌分別有 { $here } 張，第一副卻是 { $due } 張；每副牌的發法須一致
cards-other-players = 這副牌發了 { $here } 手，第一副卻是 { $due } 手；如果人數有變，請按人數分成幾個檔案
cards-bad-deal = { $deal } 不符合 PBN 的寫法：先寫方位和冒號，再寫四手牌，每手形如 AK2.QJ3.T987.654
cards-remarks = 已跳過 { $count } 行不含牌的文字，最早的是第 { $line } 行
cards-replays = 重複出現的同一副牌只算一次，已跳過 { $count } 副
cards-not-ours = 這些牌不可能出自 Parlour 的洗牌，它只洗整副撲克牌或從 0 起的數字
cards-cannot-deal = 把 { $size } 張牌逐張發出，得不到這樣的手牌；請檢查 --players、--seat、--packs 和 --jokers
cards-other-hand = { $is_whole ->
    [yes] 第 { $line } 行起的牌局中，{ $card } 所在的那手牌與此種子的第 { $number } 副不符
   *[no] 第 { $line } 行中，{ $card } 所在的那手牌與此種子的第 { $number } 副不符（請檢查 --players、--packs 和 --jokers）
}
cards-dealt = { $seat ->
    [0] 逐張發給 { $players } 位玩家
   *[other] 逐張發給 { $players } 位玩家，這是玩家 { $seat } 的牌
}
