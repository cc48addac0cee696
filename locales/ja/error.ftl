### The service's own errors.

-error-request = リクエストの誤り
-error-access = アクセス拒否
-error-missing = 見つかりません
-error-limit = 上限超過
-error-ignored = 無視された入力
-error-service = サービス障害

error-expected = { $expected ->
    [number] 数値を指定してください。
    [whole_number] 0以上の整数を指定してください。
    [page_size] 1から1000までの整数を指定してください。
    [time] RFC 3339形式の日時かUNIX秒を指定してください。
    [duration] 0以上の秒数を指定してください。
    [list] 1件以上のリストを指定してください。
    [object] オブジェクトを指定してください。
    [texts] 値がすべて文字列のオブジェクトを指定してください。
    [name] 256バイト以内の1行で指定してください。
    [url] httpかhttpsのアドレス、またはパスを指定してください。
    [locale] ukやes-MXのような言語タグを指定してください。
    [key_pattern] メッセージキーを指定してください。セグメントは*で代用できます。
    [surface] api、ha、notification、speech、operationのいずれかを指定してください。
    [variant] short、normal、extendedのいずれかを指定してください。
    [severity] info、warning、criticalのいずれかを指定してください。
    [units] metric、us_customaryのいずれかを指定してください。
    [other_locale] 原文とは別の言語を指定してください。
    [supported_locale] カタログがある言語か、--languages に含まれる言語を指定してください。
    [origin] person、model、failed のいずれかを指定してください。
    [absent] 指定しないでください。
   *[text] 文字列を指定してください。
}

error-malformed_json = JSONの{ NUMBER($line, useGrouping: "false") }行目、{ NUMBER($column, useGrouping: "false") }列目に誤りがあります（{ $cause }）。
    .title = { -error-request }

error-not_text = 入力がUTF-8のテキストではありません。
    .title = { -error-request }

error-invalid_query = 「{ $name }」の値は使用できません。{ error-expected }
    .title = { -error-request }

error-unauthorized = トークンがないか、正しくありません。
    .title = { -error-access }

error-origin_not_allowed = 「{ $origin }」のページからは、このサービスを呼び出せません。--allow-originを確認してください。
    .title = { -error-access }

error-host_not_allowed = トークンが未設定のため、ホスト名「{ $host }」には応答しません。--tokenを確認してください。
    .title = { -error-access }

error-not_found = このパスには何もありません。
    .title = { -error-missing }

error-event_not_found = イベント「{ $id }」はログにありません。
    .title = { -error-missing }

error-method_not_allowed = このパスでは、このメソッドを使用できません。
    .title = { -error-request }

error-request_timeout = リクエストの受信がタイムアウトしました。
    .title = { -error-request }

error-conflict = ID「{ $id }」は、内容の異なるイベントですでに使われています。
    .title = { -error-request }

error-body_too_large = 入力が大きすぎます。上限は{ $limit }バイトです。
    .title = { -error-limit }

error-event_too_large = イベントが大きすぎます。上限は{ $limit }バイトです。
    .title = { -error-limit }

error-too_many_items = 項目が多すぎます。上限は{ NUMBER($limit) }件です。
    .title = { -error-limit }

error-too_deep = JSONの入れ子が深すぎます。上限は{ NUMBER($limit) }階層です。
    .title = { -error-limit }

error-not_an_object = JSONオブジェクトを指定してください。
    .title = { -error-request }

error-not_an_array = JSON配列を指定してください。
    .title = { -error-request }

error-empty_text = 読み上げるテキストがありません。
    .title = { -error-request }

error-missing_field = フィールド「{ $field }」がありません。
    .title = { -error-request }

error-duplicate_field = フィールド「{ $field }」が重複しています。
    .title = { -error-request }

error-invalid_field = フィールド「{ $field }」の値は使用できません。{ error-expected }
    .title = { -error-request }

error-invalid_key = 「{ $key }」はメッセージキーとして使えません。キーは英数字とアンダースコアをドットでつないだもので、128文字までです。
    .title = { -error-request }

error-unknown_key = メッセージ「{ $key }」はどのカタログにもありません。
    .title = { -error-missing }

error-missing_param = メッセージ「{ $key }」にはパラメーター「{ $param }」が必要です。
    .title = { -error-request }

error-invalid_param = 「{ $key }」のパラメーター「{ $param }」の値は使用できません。{ error-expected }
    .title = { -error-request }

error-empty_message = メッセージ「{ $key }」には、このパラメーターに対応するテキストがありません。
    .title = { -error-request }

error-own_output = これはイベントではなく、このサービス自身の出力です。
    .title = { -error-ignored }

error-retained_input = 保持メッセージは古い情報の可能性があるため、通知しません。retainフラグなしで送信してください。
    .title = { -error-ignored }

error-internal = サービス内部でエラーが発生しました。
    .title = { -error-service }

error-too_many_streams = 開いているストリームが多すぎます。上限は{ NUMBER($limit) }本です。
    .title = { -error-limit }

error-store_unavailable = 現在イベントログを使用できません。ディスクを確認して、もう一度お試しください。
    .title = { -error-service }

error-malformed_tmx = TMXの{ NUMBER($line, useGrouping: "false") }行目に誤りがあります：{ $cause }
    .title = { -error-request }

error-unknown_policy = ポリシー「{ $policy }」はありません。
    .title = { -error-missing }

error-operation_not_found = 処理「{ $id }」はありません。
    .title = { -error-missing }

error-translation_not_found = その訳文は翻訳メモリにありません。
    .title = { -error-missing }

error-placeholders_differ = 訳文には、原文の数値、ID、プレースホルダーをそれぞれ1回ずつ含めてください：{ $source_text }
    .title = { -error-request }

error-translation_rejected = モデルの訳文は検査「{ $flaw }」に合格しませんでした。
    .title = { -error-request }

error-queue_full = 翻訳待ちのテキストが多すぎます。しばらくしてからもう一度お試しください。
    .title = { -error-limit }

error-memory_full = 翻訳メモリにこれ以上修正を保存できません。先に不要なものを削除してください。
    .title = { -error-limit }

error-unknown_hook = Webhookを受け付ける「{ $rule }」という名前のルールファイルはありません。
    .title = { -error-missing }

error-rule_failed = ルール「{ $rule }」でエラーが発生しました：{ $cause }
    .title = { -error-request }

error-invalid_path = 「{ $path }」は設定フォルダー内で読み込まれるファイルではありません。
    .title = { -error-request }

error-unknown_person = 「{ $id }」という人は登録されていません。
    .title = { -error-missing }

error-file_changed = その間にファイルが変更されたため、保存されませんでした。読み込み直してから、もう一度変更してください。
    .title = { -error-request }

error-file_invalid = { $line ->
    [0] ファイルに誤りがあります：{ $cause }
   *[other] ファイルの{ NUMBER($line, useGrouping: "false") }行目に誤りがあります：{ $cause }
}
    .title = { -error-request }

error-file_unwritable = ファイルに書き込めません：{ $cause }
    .title = { -error-service }

error-home_assistant_unavailable = Home Assistantに接続されていません。
    .title = { -error-service }
