# Model-written, and not reviewed by a native speaker.
configuration:
  languages:
    name: 言語
    description: すべてのイベントを伝える言語です（例：ja、en）。空の場合は、既定の言語と各ユーザーの言語を使います。
  language:
    name: 既定の言語
    description: 言語の指定がないときに使います。未設定の場合は Home Assistant の言語です。
  fallback_language:
    name: 代替言語
    description: 読み手の言語にメッセージがないときに使います。未設定の場合は en です。
  time_zone:
    name: タイムゾーン
    description: Asia/Tokyo のような名前です。未設定の場合は Home Assistant の設定に従います。
  units:
    name: 単位系
    description: 数量に使う単位系です。未設定の場合は Home Assistant の設定に従います。
  ai_task:
    name: AI タスクのエンティティ
    description: LLM のアドレスの代わりに、Home Assistant に設定済みの AI で自由文を翻訳します。ai_task エンティティの ID を入力するか、優先エンティティを使う場合は default と入力します。
  llm_url:
    name: LLM のアドレス
    description: 自由文を翻訳する OpenAI 互換 API のベース URL です。これも AI タスクのエンティティも未設定の場合、翻訳のためにテキストを送信することはありません。
  llm_model:
    name: LLM のモデル
    description: そのアドレスで使うモデルの名前です。アドレスを設定する場合は必須です。
  llm_key:
    name: LLM の API キー
    description: そのアドレスでキーが必要な場合に入力します。
  llm_timeout:
    name: LLM のタイムアウト
    description: 1 回の呼び出しを待つ秒数です。未設定の場合は 30 です。
  llm_concurrency:
    name: LLM の同時呼び出し数
    description: 同時に実行できる呼び出しの数です。未設定の場合は 2 です。
  llm_daily_tokens:
    name: LLM の 1 日あたりのトークン数
    description: UTC の午前 0 時にリセットされる上限です。未設定の場合は 200000 です。
  mqtt_url:
    name: MQTT ブローカー
    description: mqtt://user:password@host:1883 の形式で、TLS には mqtts:// を使います。未設定の場合は Home Assistant で動作しているブローカーを使います。
  mqtt_ca_file:
    name: MQTT の証明書ファイル
    description: mqtts:// ブローカー用に信頼する PEM 証明書です（例：/config/ca.pem）。未設定の場合は公的な認証局を信頼します。
  mqtt_prefix:
    name: MQTT トピックのプレフィックス
    description: ナレーターのトピックの先頭に付く文字列です。未設定の場合は iris です。
  discovery_prefix:
    name: MQTT ディスカバリーのプレフィックス
    description: Home Assistant が MQTT デバイスを探す場所です。未設定の場合は homeassistant です。エンティティを作成しない場合は off と入力します。
  iris_redis_url:
    name: Redisのアドレス
    description: "IRISバックエンドなどのRedisストリームを使うルール用です。例：redis://:password@host:6379"
  iris_url:
    name: IRISのアドレス
    description: "銘柄のシンボルを取得するIRISバックエンドのAPIです。"
  token:
    name: API トークン
    description: REST API の呼び出し元が送信する任意の秘密の文字列です（空白を含まない ASCII 文字）。未設定の場合はランダムな値になり、API は呼び出せません。
  allow_origin:
    name: 許可するウェブオリジン
    description: ブラウザーから API を呼び出せるサイトです（例：https://example.com）。
  log_level:
    name: ログレベル
    description: ログに記録する詳しさです。
network:
  8099/tcp: ほかのホスト向けの REST API です。API トークンが必要で、通信は暗号化されません。
