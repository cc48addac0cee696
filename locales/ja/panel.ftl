panel-nav =
    .product = IRIS Narrator
    .feed = フィード
    .people = ユーザー
    .sources = ソース
    .messages = メッセージ
    .translations = 翻訳
    .status = 状態
    .language = パネルの言語

panel-common =
    .save = 保存
    .saved = 保存しました。
    .cancel = キャンセル
    .close = 閉じる
    .delete = 削除
    .deleted = 削除しました。
    .edit = 編集
    .search = 検索
    .language = 言語
    .all = すべて
    .retry = 再試行
    .failed = ページを読み込めませんでした
    .unreachable = サービスが応答しません。起動しているか確認してください。

panel-severity =
    .label = 重要度
    .info = 情報
    .warning = 警告
    .critical = 緊急

panel-token =
    .title = サインイン
    .label = トークン
    .hint = サービスの設定にあるトークンです。このタブを閉じるまで保持されます。
    .refused = トークンが拒否されました。確認してもう一度お試しください。
    .submit = 続ける
