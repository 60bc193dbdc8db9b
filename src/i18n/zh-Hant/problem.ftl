## Setting

problem-generated = 已寫入 1.in、1.out 至 { $tests }.in、{ $tests }.out，共 { $cases } 組資料。
problem-kind-test = 題目的測試點
problem-other-test = 裡面是另一個測試點，未必能重新生成；請指定新的資料夾

## Judging

problem-quoted-command = 無法把 { $name } 當作一個程式執行；程式和各個參數請分開寫，不要加引號
problem-cannot-run = 無法執行 { $name }
problem-running = 測試點 { $test }/{ $tests }
problem-shrinking = 正在縮小出錯的輸入
problem-accepted = 透過：{ $tests } 個測試點全部正確。
problem-wrong = 答案錯誤：第 { $test } 個測試點（共 { $tests } 個）。
problem-flood = 答案錯誤：第 { $test } 個測試點（共 { $tests } 個），輸出超過了 { $megabytes } MiB。
problem-slow = 超時：第 { $test } 個測試點（共 { $tests } 個）。可用 --time 放寬時限。
problem-crash = 執行出錯：第 { $test } 個測試點（共 { $tests } 個），{ $how }。
problem-input = { $is_smallest ->
    [yes] 仍會出錯的最小輸入：
   *[no] 在限定時間內找到的最小出錯輸入：
}
problem-expected = 正確輸出：
problem-output = 實際輸出：
problem-errors = 標準錯誤：
problem-more-lines = { $more ->
    [0] （空）
   *[other] （另有 { $more } 行）
}
problem-nothing-to-draw = 沒有出錯的資料，因此不畫圖
problem-likely = 可能的錯誤：{ $advice }
problem-mistake = { $mistake ->
    [layout] 答案本身正確，但空格或換行不對。
    [spelling] 答案本身正確，但寫法與題目要求的不同。
    [first-case] 只回答了第一組資料。請按第一個數給出的組數迴圈。
    [state] 上一組資料的狀態留到了下一組。每組開始前請清空陣列、佇列和標記。
    [edge] 棋盤邊界差了一格。請檢查座標的起止範圍。
    [diagonals] 沒有檢查斜線。
    [one-diagonal] 只檢查了一條斜線。請比較橫、縱座標之差的絕對值。
    [lines] 沒有檢查橫線或豎線。
    [range] 後走得不夠遠。她最多可以走七格。
    [slope] 用整數除法求斜率，結果被取整了。請直接比較座標之差。
    [wrap] 斜線繞過了棋盤邊緣。請分別使用橫、縱座標，不要把格子編成一個數。
    [inverted] Y 和 N 弄反了。
    [modulus] 對 51 取了模，應該對 52 取模。
    [from-one] 位置差了一個。位置從 0 開始計數。
    [fisher-yates] 寫成了 Fisher-Yates 洗牌。本題是與全部 52 個位置中的任意一個交換。
    [backwards] 迴圈方向反了。應從位置 0 走到位置 51。
    [short-loop] 漏掉了第一次或最後一次交換。一共要交換 52 次。
    [copy] 牌被覆蓋了，而不是交換。請先把一張牌存入臨時變數。
    [fresh-order] 初始牌序不對。應為 C、D、H、S，每種花色從 A 到 K。
    [leg] 沒有檢查蹩馬腿。直走的第一步上有障礙時不能跳。
    [wrong-leg] 馬腿的位置不對。馬腿緊挨著馬，在跳躍的長邊方向上。
    [visited-leg] 訪問過的位置被當成了蹩馬腿的障礙。請把訪問標記和障礙分開存放。
    [swapped] 行和列弄反了。第一個座標對應 p，第二個對應 q。
    [landing] 馬落在了障礙上。
    [blocked-end] 忽略了終點上的障礙。這樣的終點無法到達。
    [blocked-start] 起點上的障礙起了作用。它應被忽略，也不蹩馬腿。
    [same-square] 起點與終點相同時沒有回答 0。即使那裡有障礙，答案也是 0。
    [squares] 數的是位置而不是步數。起點的步數是 0。
    [jump] 八個跳躍方向中有一個漏寫或寫錯了。
   *[not-shortest] 找到的路線不是最短的。請用佇列做廣度優先搜尋。
}
