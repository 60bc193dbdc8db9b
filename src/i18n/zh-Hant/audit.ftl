## The request

audit-rate = 誤報率須在 0.000000001 到 0.5 之間，如 0.01
audit-size = 檢定需要每副 2 到 { $most } 張牌，且不能全都相同
audit-large-card = 牌的編號 { $card } 超過了 { $most }
audit-other-cards = 這副牌所含的牌與初始的那副不同
audit-fresh-order = 第 { $line } 行是未洗過的順序；如果它是表頭或確實沒洗，請刪去
audit-simulating = 正在模擬各種常見錯誤

## The map and the table

audit-map = { $relative ->
    [yes] 縱軸為上一副中的位置，橫軸為新位置，均從 0 算起
   *[no] 縱軸為牌，橫軸為位置，最上面一張為 0
}
audit-column-p = { $narrow ->
    [yes] p 值（! 未通過）
   *[no] p 值
}
audit-column-standing = { $narrow ->
    [yes] 對初始
   *[no] 對比初始順序
}
audit-column-relative = { $narrow ->
    [yes] 對上一副
   *[no] 對比上一副
}
audit-failed = { $narrow ->
    [yes] { $p } !
   *[no] { $p } 未通過
}
audit-test = { $test ->
    [card-by-place] 各牌的位置分布
    [rising-sequences] 上升序列數
    [descents] 降位數
    [fixed-points] 不動點數
    [neighbouring-pairs] 相鄰牌對數
    [repeated-decks] 整副重複
    [parity] 奇偶性
    [forward-draws] 正向抽取分布
    [backward-draws] 反向抽取分布
    [inside-out-draws] 逐張插入抽取分布
    [forward-draw-sum] 正向抽取之和
    [backward-draw-sum] 反向抽取之和
   *[inside-out-draw-sum] 逐張插入抽取之和
}

## The verdict

audit-count = 共 { $decks } 副牌，每副 { $size } 張，誤報率 { $rate }。
audit-too-few = 樣本太少，無法判斷。各項檢定雖已通過，但即使是經典的任意交換洗牌，也要約 { $decks } 副牌才查得出來。
audit-no-bias = 未發現偏差。這並不能證明洗牌公平：更細微的偏差需要更多樣本，而且任何檢定都看不出牌序能否被預測。
audit-biased = 洗牌有偏差。未通過的檢定：{ $tests }。
audit-suspect = 可能的原因：{ $fault }
audit-reshuffles = 程式似乎是接著上一副繼續洗，而不是每次從初始順序洗起。
audit-try-fresh = 如果程式的初始順序不同，請用 --fresh 給出。
audit-few-riffles = 交錯洗牌的次數太少，約 { $times } 次。請多洗幾次，或改用 Fisher-Yates 演算法。
audit-small-seed = 種子太短或被重複使用，只相當於約 { $bits } 位元，以致牌序重複。請從作業系統取 256 位元作種子，且只設一次。
audit-fault = { $fault ->
    [swap] 任意交換洗牌，即每個位置都與任意位置交換。應當只在尚未排定的位置中抽取。
    [sattolo] 亂數的範圍少了一個，寫成了 Sattolo 演算法。應當允許一張牌與自己交換。
    [comparator] 用隨機的比較函式排序。請改用 Fisher-Yates 演算法。
    [modulo] 用一個隨機位元組對剩餘張數取模，較小的數因此更常出現。應當丟棄不能均分的那部分取值。
    [early] 迴圈提前結束，有的位置沒有抽取。除最後剩下的一個位置外，每個位置都要抽取。
    [rounding] 對隨機數四捨五入，使兩端的機會少了一半。應當向下取整。
    [transpositions] 隨機交換兩張牌並重復固定的次數，這樣總不會完全公平。請改用 Fisher-Yates 演算法。
   *[unknown] 無法確定是哪一種已知的錯誤。
}
audit-tied-keys = 按隨機鍵排序，而鍵只有約 { $keys } 種取值，鍵相同的牌保持了原來的順序。請改用 Fisher-Yates 演算法。
audit-mended = 改正後的迴圈（Python）：
audit-mend = { $fault ->
    [swap] j 只在 0 到 i 之間取，而不是整副牌
    [sattolo] j 可以等於 i
    [modulo] 均勻抽取，而不是用一個位元組對 i + 1 取模
    [rounding] 取 0 到 i 的整數，而不是 round(random() * i)
    [seed] 由作業系統提供隨機數，不要自設種子
    [early] i 從最後一個位置一直到 1，一個也不能少
   *[other] 用這一遍迴圈代替原來的整個洗牌過程
}

## How the decks were read

audit-hands = { $players ->
    [1] 每副牌分成 { $hands } 張的幾手，按成疊分發處理。
   *[other] 每副牌分成 { $hands } 張的幾手，按逐張發給 { $players } 位玩家處理。
}
audit-seen = 每副牌看到了 { $seen } 張。
audit-sorted = 手牌可能整理過，因此不計每手牌內部的順序。
audit-other-order = 程式的初始順序似乎是 { $cards } ……
audit-odd-pack = 每副有 { $size } 張，不是完整的撲克牌；請確認沒有丟牌
audit-always-first = { $card } 在每副牌中都排在最前；如果它是標籤而不是牌，請在後面加上冒號
audit-always-last = { $card } 在每副牌中都排在最後；如果它是備註而不是牌，請在前面加上 #
