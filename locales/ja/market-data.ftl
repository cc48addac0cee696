### Where IRIS's data comes from: its sources, price history and the start of analysis.

## Data sources: first the parts, as in market.ftl, then the messages

format-market_structure-alert =
    .text = { $alert_kind ->
        [error] データソース「{ $display_name }」からの取得に失敗しました。
        [stale] データソース「{ $display_name }」の更新が滞っています。
        [quarantined] { format-market_structure-quarantined.text }
       *[other] データソース「{ $display_name }」に問題があります（{ LABEL("alert_kind", $alert_kind) }）。
    }

format-market_structure-quarantined =
    .text = データソース「{ $display_name }」が隔離されました。

format-market_structure-severity =
    .text = { HAS($severity) ->
        [yes] アラートレベルは「{ LABEL("alert_severity", $severity) }」です。
       *[no] { "" }
    }

format-market_structure-failures =
    .text = { HAS($consecutive_failures) ->
        [yes] { $consecutive_failures ->
            [0] { "" }
            [1] 直近の取得は失敗しています。
           *[other] { $consecutive_failures }回連続で失敗しています。
        }
       *[no] { "" }
    }

format-market_structure-stale_after =
    .text = { HAS($stale_after_seconds) ->
        [yes] 更新が{ DURATION($stale_after_seconds) }ないと、古いデータとみなされます。
       *[no] { "" }
    }

format-market_structure-last_error =
    .text = { HAS($last_error) ->
        [yes] 直近のエラー：{ $last_error }
       *[no] { "" }
    }

format-market_structure-details =
    .text = { format-market_structure-severity.text }{ format-market_structure-failures.text }{ format-market_structure-stale_after.text }{ format-market_structure-last_error.text }

market_structure-source_alerted = { format-market_structure-alert.text }{ format-market_structure-last_error.text }
    .title = データソースの問題
    .short = { format-market_structure-alert.text }
    .extended = { format-market_structure-alert.text }{ format-market_structure-details.text }

market_structure-source_quarantined = { format-market_structure-quarantined.text }{ format-market_structure-last_error.text }
    .title = データソースの隔離
    .short = { format-market_structure-quarantined.text }
    .extended = { format-market_structure-quarantined.text }{ format-market_structure-details.text }

## The older analysis stream: first the parts, as in market.ftl, then the messages

format-coin-points =
    .text = { HAS($loaded_points) ->
        [yes] { HAS($total_points) ->
            [yes] { NUMBER($total_points) }件中{ NUMBER($loaded_points) }件を取得済みです。
           *[no] { NUMBER($loaded_points) }件を取得済みです。
        }
       *[no] { HAS($total_points) ->
            [yes] データは全{ NUMBER($total_points) }件です。
           *[no] { "" }
        }
    }

coin-history-progress = { HAS($symbol) ->
    [yes] { $symbol }の価格履歴を{ QUANTITY($progress_percent, "%", maximumFractionDigits: 1, roundingMode: "trunc") }読み込みました。
   *[no] 価格履歴を{ QUANTITY($progress_percent, "%", maximumFractionDigits: 1, roundingMode: "trunc") }読み込みました。
}
    .title = 価格履歴を読み込み中
    .extended = { coin-history-progress }{ format-coin-points.text }

coin-history-loaded = { HAS($symbol) ->
    [yes] { $symbol }の価格履歴の読み込みが完了しました。
   *[no] 価格履歴の読み込みが完了しました。
}
    .title = 価格履歴の読み込み完了
    .extended = { coin-history-loaded }{ format-coin-points.text }

coin-ready_for_analysis = { HAS($symbol) ->
    [yes] { $coin_name }（{ $symbol }）を分析する準備ができました。
   *[no] { $coin_name }を分析する準備ができました。
}
    .title = 分析の準備完了

analysis-started = { HAS($symbol) ->
    [yes] { $coin_name }（{ $symbol }）の分析を開始しました。
   *[no] { $coin_name }の分析を開始しました。
}
    .title = 分析開始
