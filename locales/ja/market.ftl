### IRIS's signals and decisions, and the state of the market.
### A decision is reported as IRIS's assessment, never as advice to the reader.

## Parts that the market messages include. Like every format-* message, they are not keys.
## Each is empty without its param, and brings any leading space that it needs.
## The first is an adverbial; the rest are whole sentences.

format-market-timeframe =
    .text = { HAS($timeframe) ->
        [yes] { $timeframe ->
            [0] { "" }
            [1440] 日足で
            [10080] 週足で
           *[other] { DURATION($timeframe, unit: "minute") }足で
        }
       *[no] { "" }
    }

format-market-timeframe_sentence =
    .text = { HAS($timeframe) ->
        [yes] { $timeframe ->
            [0] { "" }
            [1440] 時間軸は日足です。
            [10080] 時間軸は週足です。
           *[other] 時間軸は{ DURATION($timeframe, unit: "minute") }足です。
        }
       *[no] { "" }
    }

format-market-confidence =
    .text = { HAS($confidence) ->
        [yes] 信頼度は{ PERCENT($confidence) }です。
       *[no] { "" }
    }

format-market-score =
    .text = { HAS($score) ->
        [yes] スコアは{ NUMBER($score, maximumFractionDigits: 2) }です。
       *[no] { "" }
    }

format-market-risk_score =
    .text = { HAS($risk_score) ->
        [yes] リスク調整後のスコアは{ NUMBER($risk_score, maximumFractionDigits: 2) }です。
       *[no] { "" }
    }

format-market-signal_count =
    .text = { HAS($signal_count) ->
        [yes] { NUMBER($signal_count) }件のシグナルに基づく評価です。
       *[no] { "" }
    }

format-market-regime =
    .text = { HAS($regime) ->
        [yes] 相場環境は{ LABEL("regime", $regime) }です。
       *[no] { "" }
    }

format-market-reason =
    .text = { HAS($reason_code) ->
        [yes] 理由は「{ LABEL("reason_code", $reason_code) }」です。
       *[no] { "" }
    }

format-market-signal_meaning =
    .text = { $signal_type ->
        [golden_cross] 短期移動平均線が長期移動平均線を上抜けました。
        [death_cross] 短期移動平均線が長期移動平均線を下抜けました。
        [bullish_breakout] 価格が抵抗線を上抜けました。
        [bearish_breakdown] 価格が支持線を割り込みました。
        [trend_reversal] 相場の方向が変わりつつある可能性があります。
        [volume_spike] 出来高が通常を大きく上回っています。
        [rsi_oversold] 相対力指数が低い水準にあります。
        [rsi_overbought] 相対力指数が高い水準にあります。
       *[other] { "" }
    }

## Signals and decisions

signal-created = { HAS($symbol) ->
    [yes] { $symbol }{ HAS($timeframe) ->
        [yes] { $timeframe ->
            [0] { "" }
            [1440] の日足
            [10080] の週足
           *[other] の{ DURATION($timeframe, unit: "minute") }足
        }
       *[no] { "" }
    }で「{ LABEL("signal_type", $signal_type) }」のシグナルが出ました。
   *[no] { format-market-timeframe.text }「{ LABEL("signal_type", $signal_type) }」のシグナルが出ました。
}
    .title = { HAS($symbol) ->
        [yes] { $symbol }のシグナル
       *[no] 相場のシグナル
    }
    .short = { HAS($symbol) ->
        [yes] { $symbol }：{ LABEL("signal_type", $signal_type) }
       *[no] シグナル：{ LABEL("signal_type", $signal_type) }
    }
    .extended = { signal-created }{ format-market-signal_meaning.text }{ format-market-confidence.text }

decision-generated = { HAS($symbol) ->
    [yes] IRISは{ $symbol }を{ format-market-timeframe.text }「{ LABEL("decision", $decision) }」と評価しました。
   *[no] IRISは{ format-market-timeframe.text }「{ LABEL("decision", $decision) }」と評価しました。
}{ format-market-confidence.text }{ format-market-reason.text }
    .title = { HAS($symbol) ->
        [yes] { $symbol }の評価
       *[no] IRISの評価
    }
    .short = { HAS($symbol) ->
        [yes] { $symbol }の評価：{ LABEL("decision", $decision) }
       *[no] 評価：{ LABEL("decision", $decision) }
    }
    .extended = { decision-generated }{ format-market-score.text }{ format-market-signal_count.text }{ format-market-regime.text }

iris-decision = IRISは{ $coin }を{ format-market-timeframe.text }「{ LABEL("decision", $decision) }」と評価しました。{ format-market-confidence.text }{ format-market-reason.text }
    .title = { $coin }の評価
    .short = { $coin }の評価：{ LABEL("decision", $decision) }
    .extended = { iris-decision }{ format-market-score.text }{ format-market-risk_score.text }

iris-investment_signal = IRISは{ $coin }{ HAS($timeframe) ->
    [yes] { $timeframe ->
        [0] { "" }
        [1440] の日足
        [10080] の週足
       *[other] の{ DURATION($timeframe, unit: "minute") }足
    }
   *[no] { "" }
}で「{ LABEL("decision", $decision) }」の投資シグナルを出しました。{ format-market-confidence.text }{ format-market-reason.text }
    .title = { $coin }の投資シグナル
    .short = { $coin }のシグナル：{ LABEL("decision", $decision) }
    .extended = { iris-investment_signal }{ format-market-score.text }{ format-market-risk_score.text }

## The state of the market

market-regime_changed = { HAS($symbol) ->
    [yes] { $symbol }の相場環境が{ format-market-timeframe.text }{ LABEL("regime", $regime) }に変わりました。
   *[no] 相場環境が{ format-market-timeframe.text }{ LABEL("regime", $regime) }に変わりました。
}
    .title = 相場環境の変化
    .extended = { market-regime_changed }{ format-market-confidence.text }

market-cycle_changed = { HAS($symbol) ->
    [yes] { $symbol }は{ format-market-timeframe.text }{ LABEL("cycle_phase", $cycle_phase) }の局面に入りました。
   *[no] 相場は{ format-market-timeframe.text }{ LABEL("cycle_phase", $cycle_phase) }の局面に入りました。
}
    .title = 相場サイクルの変化
    .extended = { market-cycle_changed }{ format-market-confidence.text }

## Why IRIS made no new assessment

reason-signals_not_found = シグナルが見つかりませんでした。
    .title = シグナルなし

reason-fusion_window_empty = 統合できる直近のシグナルがありません。
    .title = 直近のシグナルなし

reason-fusion_timeframes_not_found = シグナルを統合できる時間足がありません。
    .title = 対象の時間足なし

reason-decision_unchanged = 評価に変更はありません。
    .title = 評価の変更なし

reason-decision_not_found = この銘柄の評価が見つかりませんでした。
    .title = 評価なし

reason-coin_metrics_not_found = この銘柄の指標データが見つかりませんでした。
    .title = 指標データなし
