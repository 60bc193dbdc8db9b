## Shuffling and dealing

cards-unknown-card = { $word } 不是一张牌；请写成 SA、As、A♠ 或 10h 的样子，大小王写作 JK
cards-riffle-count = { $name } 须注明交错洗牌的次数（1 到 255），如 riffle:7
cards-last-deck = 每副牌的编号最大为 { $last }
cards-size = 一副牌须有 { $least } 到 { $most } 张
cards-memory = 内存不足：{ $size } 张牌需要 { $megabytes } MB；请把 --size 改小
cards-for-study = { $method } 仅供研究，不可用于实际牌局
cards-empty-seed = 种子为空，任何人都能算出这些牌
cards-no-contribution = 没有 --contribution，发牌人就有可能挑选牌序
cards-drawn-seed = 种子 { $seed }
cards-no-randomness = 无法从系统取得随机数：{ $why }
cards-too-few-to-deal = { $size } 张牌不够 { $players } 人每人 { $each } 张；请少发几张，或用 --packs 多加几副
cards-long-event = --event 太长，PBN 每行最多 255 字节；请缩短

## Hands as text. Other outputs know a file of them by its first player, and leave it alone

cards-deck = 第 { $number } 副
cards-player = 玩家 { $seat }：
cards-stock = 余牌：

## A file that deals must not replace

cards-holds-secret = 里面存着发牌人的秘密值；请换一个文件名
cards-holds-other = 里面可能是随机种子发出的牌，或是别的内容，覆盖后无法重现；请换一个文件名

## Commit and verify

cards-not-hex = { $what ->
    [secret] 秘密值应为 64 位十六进制数字（0-9、a-f）
   *[commitment] 承诺值应为 64 位十六进制数字（0-9、a-f）
}
cards-long-terms = 约定超过了 { $most } 字节
cards-terms-encoding = 约定不是 UTF-8 编码；请另存为 UTF-8
cards-empty-terms = 约定为空，这样的承诺没有任何约束
cards-malformed-secret = 这不是 `parlour cards commit` 写出的秘密文件，或者文件已损坏
cards-secret-version = 秘密文件的格式是第 { $version } 版，而本程序只能读第 { $known } 版
cards-terms = 约定：{ $terms }
cards-commitment = 承诺值：{ $commitment }
cards-publish = 请现在公布以上两项；{ $name } 要等最后一副牌打完再公开
cards-seed = 种子：{ $seed }
cards-numbers = 各副编号：{ $runs }
cards-run = { $first } 至 { $last }
cards-verified = { $decks ->
    [0] 验证通过：承诺值相符。未核对任何一副牌。
   *[other] 验证通过：承诺值和 { $decks } 副牌全部相符。
}
cards-not-verified = 验证未通过：{ $problem }。
cards-other-commitment = 由这个秘密值和约定算出的是另一个承诺值 { $commitment }
cards-other-card = 第 { $line } 行的第 { $place } 张是 { $card }，但按这个种子，第 { $number } 副的这一张应是 { $due }
cards-own-number = { $problem }；这个编号取自文件，加 --number 0 可改为从 0 起依次编号
cards-played-twice = 第 { $number } 副牌用了两次

## Reading decks

cards-heading = 第 { $line } 行不是一副牌，已当作标题跳过
cards-no-decks = { $name }：没有找到牌；请每行写一副，牌写成 SA、As、A♠ 的样子，或用数字
cards-only-headings = { $name }：没有找到牌，第 { $line } 行也不是一副牌；请每行写一副，牌写成 SA、As、A♠ 的样子，或用数字
cards-not-a-card = { $word } 不是一张牌；请写成 SA、As、A♠ 或 10h 的样子，或用从 0 或 1 起的数字
cards-encoding = 文本不是 UTF-8 或 UTF-16 编码；请另存为 UTF-8
cards-long-word = { $word } 太长，不像一张牌；牌与牌之间请用空格或逗号隔开
cards-number-among-cards = 牌名中混入了数字 { $number }；如有序号栏，请删去
cards-card-among-numbers = 数字中混入了牌名 { $card }；每副牌的写法须一致
cards-long-deck = 超过了 { $most } 张；请每行只写一副牌
cards-short-deck = 一副牌至少要有 2 张；请把整副牌写在同一行
cards-jokers-differ = 这里的王写作 { $here }，第一副却不分大小王；每副牌的写法须一致
cards-other-jokers = 这里的王写作 { $here }，应写作 { $due }；每副牌的写法须一致
cards-wrong-cards = { $fault ->
    [repeated] 重复了 { $names }
    [missing] 少了 { $names }
   *[foreign] 这副 { $size } 张的牌里不该有 { $names }
}
cards-and-more = { $names } 等 { $all } 张
cards-both-faults = { $first }，{ $second }
cards-bad-string = 以 { $start } 开头的字符串没有结束，或含有 JSON 不允许的转义
cards-deep = 括号嵌套超过了 { $most } 层
cards-unopened = 这个 { $bracket } 没有配对的左括号
cards-unclosed = 这个 { $bracket } 一直没有闭合；文件是否不完整？

## Exact biases

cards-map-legend = 倍于公平概率
cards-swap-map = 任意交换洗牌：纵轴为牌，横轴为位置，均从 0 算起
cards-extreme = { $most ->
    [yes] 最常出现：{ $card } 号牌落在位置 { $place }，是公平概率的 { $ratio } 倍
   *[no] 最少出现：{ $card } 号牌落在位置 { $place }，是公平概率的 { $ratio } 倍
}
cards-riffle-heading = 洗几次{ "   " }{ $size } 张牌交错洗牌后与公平分布的距离
cards-riffles-no-picture = --svg 画的是任意交换洗牌的矩阵；交错洗牌只有表格

## Hands, and decks that were seen in part

cards-not-in-pack = { $word } 不在这 { $size } 张牌之中
cards-try-seen = { $why }；如果只看到了这些牌，请加上 --seen
cards-try-without-id = { $why }；如果第一个数是序号而不是牌，请删去，或在后面加上冒号
cards-other-hands = 这几手牌分别有 { $here } 张，第一副却是 { $due } 张；每副牌的发法须一致
cards-other-players = 这副牌发了 { $here } 手，第一副却是 { $due } 手；如果人数有变，请按人数分成几个文件
cards-bad-deal = { $deal } 不符合 PBN 的写法：先写方位和冒号，再写四手牌，每手形如 AK2.QJ3.T987.654
cards-remarks = 已跳过 { $count } 行不含牌的文字，最早的是第 { $line } 行
cards-replays = 重复出现的同一副牌只算一次，已跳过 { $count } 副
cards-not-ours = 这些牌不可能出自 Parlour 的洗牌，它只洗整副扑克牌或从 0 起的数字
cards-cannot-deal = 把 { $size } 张牌逐张发出，得不到这样的手牌；请检查 --players、--seat、--packs 和 --jokers
cards-other-hand = { $is_whole ->
    [yes] 第 { $line } 行起的牌局中，{ $card } 所在的那手牌与此种子的第 { $number } 副不符
   *[no] 第 { $line } 行中，{ $card } 所在的那手牌与此种子的第 { $number } 副不符（请检查 --players、--packs 和 --jokers）
}
cards-dealt = { $seat ->
    [0] 逐张发给 { $players } 位玩家
   *[other] 逐张发给 { $players } 位玩家，这是玩家 { $seat } 的牌
}
