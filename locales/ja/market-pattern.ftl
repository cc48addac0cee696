### How far IRIS trusts each chart pattern, and anomalies in the market.

## Parts of the messages below, as in market.ftl

format-pattern-regime =
    .text = { HAS($market_regime) ->
        [yes] { $market_regime ->
            [all] { "" }
           *[other] { LABEL("regime", $market_regime) }の局面での
        }
       *[no] { "" }
    }

format-pattern-success_rate =
    .text = { HAS($success_rate) ->
        [yes] 勝率は{ PERCENT($success_rate) }です。
       *[no] { "" }
    }

format-pattern-total_signals =
    .text = { HAS($total_signals) ->
        [yes] 集計対象のシグナルは{ NUMBER($total_signals) }件です。
       *[no] { "" }
    }

format-pattern-symbol =
    .text = { HAS($symbol) ->
        [yes] 銘柄は{ $symbol }です。
       *[no] { "" }
    }

format-pattern-details =
    .text = { format-pattern-success_rate.text }{ format-pattern-total_signals.text }{ format-pattern-symbol.text }{ format-market-timeframe_sentence.text }

## Patterns

pattern-boosted = IRISは{ format-pattern-regime.text }「{ LABEL("pattern", $pattern_slug) }」パターンの重みを引き上げました。
    .title = パターンの重み引き上げ
    .extended = { pattern-boosted }{ format-pattern-details.text }

pattern-degraded = IRISは{ format-pattern-regime.text }「{ LABEL("pattern", $pattern_slug) }」パターンの重みを引き下げました。
    .title = パターンの重み引き下げ
    .extended = { pattern-degraded }{ format-pattern-details.text }

pattern-disabled = IRISは{ format-pattern-regime.text }「{ LABEL("pattern", $pattern_slug) }」パターンの使用を停止しました。
    .title = パターンの使用停止
    .extended = { pattern-disabled }{ format-pattern-details.text }

## Anomalies: first the parts, as in market.ftl, then the messages

format-anomaly-found =
    .text = { $symbol }{ HAS($timeframe) ->
        [yes] { $timeframe ->
            [0] { "" }
            [1440] の日足
            [10080] の週足
           *[other] の{ DURATION($timeframe, unit: "minute") }足
        }
       *[no] { "" }
    }で異常（{ LABEL("anomaly_type", $type) }）が検出されました。

format-anomaly-severity =
    .text = { HAS($severity) ->
        [yes] 深刻度は「{ LABEL("anomaly_severity", $severity) }」です。
       *[no] { "" }
    }

format-anomaly-status =
    .text = { HAS($status) ->
        [yes] { $status ->
            [cooling] 異常は収まりつつあります。
            [resolved] 異常はすでに解消しています。
           *[other] { "" }
        }
       *[no] { "" }
    }

format-anomaly-summary =
    .text = { HAS($summary) ->
        [yes] { $summary }
       *[no] { "" }
    }

anomaly-detected = { format-anomaly-found.text }{ format-anomaly-severity.text }{ format-anomaly-status.text }{ format-anomaly-summary.text }
    .title = { $symbol }の異常検知
    .short = { $symbol }：{ LABEL("anomaly_type", $type) }
    .extended = { format-anomaly-found.text }{ format-anomaly-severity.text }{ format-market-confidence.text }{ format-market-score.text }{ format-anomaly-status.text }{ format-anomaly-summary.text }
