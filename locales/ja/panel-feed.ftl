panel-feed =
    .events = イベント
    .activity = 過去24時間
    .filters = 言語とフィルター
    .key = メッセージキー
    .subject = 対象
    .live = ライブ
    .reconnecting = 再接続中…
    .older = 過去のイベントを表示
    .newest = 最新に戻る
    .revised = 更新済み
    .empty = まだイベントはありません
    .empty-hint = 通知する相手と言語を決めてから、通知する内容を選んでください。イベントは発生するとすぐここに表示されます。
    .set-up-people = ユーザーを追加
    .set-up-sources = ソースを選ぶ
    .sample = サンプルイベントを送信
    .nobody = これらのイベントを受け取るスマートフォンやスピーカーはまだありません。
    .no-match = 一致するイベントはありません
    .no-match-hint = キーには home.* のようなパターンを使えます。対象は完全に一致する必要があります。
    .clear = フィルターを解除

panel-event =
    .languages = 各言語での表現
    .speech = 読み上げ
    .deliveries = 配信先
    .no-deliveries = 受け取るスマートフォンやスピーカーがありません。「ユーザー」で追加してください。
    .fields = データフィールド
    .expired = このイベントはログに残っていません。

panel-fallback =
    .locale = 別の言語で表示
    .unknown_key = 不明なキー
    .invalid_params = 無効なパラメーター

panel-untranslated =
    .pending = 翻訳中
    .failed = 翻訳に失敗
    .off = 未翻訳
