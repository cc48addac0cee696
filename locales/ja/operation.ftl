### The status of a long-running operation.

## Parts of the messages below, as in market.ftl

format-operation-progress =
    .text = { HAS($done) ->
        [yes] { HAS($total) ->
            [yes] { NUMBER($total) }件中{ NUMBER($done) }件が処理済みです。
           *[no] { NUMBER($done) }件が処理済みです。
        }
       *[no] { HAS($total) ->
            [yes] 対象は全{ NUMBER($total) }件です。
           *[no] { "" }
        }
    }

## Statuses

operation-accepted = 処理を受け付けました。
    .title = 受付済み

operation-deduplicated = 同じ処理をすでに受け付けているため、新たには開始しませんでした。
    .title = 重複した依頼

operation-queued = 処理は順番待ちです。
    .title = 待機中

operation-running = 処理を実行しています。{ format-operation-progress.text }
    .title = 実行中

operation-succeeded = 処理が正常に完了しました。{ format-operation-progress.text }
    .title = 処理完了

operation-failed = 処理に失敗しました。{ format-operation-progress.text }
    .title = 処理失敗

operation-cancelled = 処理はキャンセルされました。
    .title = キャンセル済み

operation-rejected = 処理は受け付けられませんでした。
    .title = 受付不可

operation-timed_out = 処理がタイムアウトしました。
    .title = タイムアウト

label-operation_status =
    .accepted = 受付済み
    .deduplicated = 重複
    .queued = 待機中
    .running = 実行中
    .succeeded = 完了
    .failed = 失敗
    .cancelled = キャンセル済み
    .rejected = 受付不可
    .timed_out = タイムアウト
