# The IRIS backend's two streams.
options:
  streams: [iris_events, "iris:analysis_events"]

shared:
  stream: "{{ options.streams }}"
  message_key: "{{ key }}"
  params: "{{ params }}"
  data: "{{ body }}"

variables:
  type: "{{ fields.event_type | default(fields.topic) }}"
  body: "{{ fields.payload | from_json if fields.payload | default('') else {} }}"
  key: "{{ keys[type] }}"
  keys:
    signal_created: signal.created
    decision_generated: decision.generated
    market_regime_changed: market.regime_changed
    market_cycle_changed: market.cycle_changed
    pattern_boosted: pattern.boosted
    pattern_degraded: pattern.degraded
    pattern_disabled: pattern.disabled
    anomaly_detected: anomaly.detected
    portfolio_balance_updated: portfolio.balance_updated
    portfolio_position_changed: portfolio.position_changed
    portfolio_position_opened: portfolio.position_opened
    portfolio_position_closed: portfolio.position_closed
    portfolio_rebalanced: portfolio.rebalanced
    prediction_confirmed: prediction.confirmed
    prediction_failed: prediction.failed
    market_leader_detected: cross_market.leader_detected
    sector_rotation_detected: cross_market.sector_rotation
    correlation_updated: cross_market.correlation_updated
    market_structure_source_alerted: market_structure.source_alerted
    market_structure_source_quarantined: market_structure.source_quarantined
    iris.decision: iris.decision
    iris.investment_signal: iris.investment_signal
    coin.history.progress: coin.history.progress
    coin.history.loaded: coin.history.loaded
    coin.ready_for_analysis: coin.ready_for_analysis
    analysis.started: analysis.started
  # What comes as a pair, or on both streams.
  decisions: [decision_generated, iris.decision]
  balances: [portfolio_balance_updated, portfolio_position_changed]
  sources: [market_structure_source_alerted, market_structure_source_quarantined]
  stated_symbol: "{{ [body.symbol, body.coin, fields.coin_symbol] | select('defined') | select | first }}"
  coin_id: >-
    {{ [fields.coin_id, body.coin_id] | select('defined') | map('int') | select | first
       | default(coins | items | selectattr('1', 'eq', stated_symbol) | map('first') | map('int') | first if stated_symbol is defined and coins is defined) }}
  asset: "{{ coin_id | default(stated_symbol) | default('') }}"
  timeframe: "{{ body.timeframe | default(fields.timeframe) | int }}"
  known_symbol: "{{ coins[coin_id | string] }}"
  added:
    coin_id: "{{ coin_id }}"
    timeframe: "{{ timeframe }}"
    # With no symbol, a sentence about one coin could read as being about the whole market.
    symbol: "{{ stated_symbol if stated_symbol is defined else known_symbol if known_symbol is defined else '#' ~ coin_id }}"
    leader_symbol: "{{ body.leader_symbol if body.leader_symbol is defined else coins[body.leader_coin_id | string] }}"
    target_symbol: "{{ coins[body.target_coin_id | string] }}"
    follower_symbol: "{{ coins[body.follower_coin_id | string] }}"
  # `reason` is a machine's dump, and stays in `data`.
  params: "{{ dict(body | omit('reason', 'summary', 'last_error'), **added) }}"

rules:
  - name: decision
    if: "{{ type in decisions }}"
    subject: "decision {{ asset }} {{ timeframe | default(0) }}"
    watch: "{{ body.decision }}"
    cooldown: 1m

  - name: balance
    if: "{{ type in balances }}"
    subject: "balance {{ body.symbol }} {{ body.exchange_name | default('') }}"
    watch: "{{ body.balance }}"
    cooldown: 1m

  - name: source
    if: "{{ type in sources }}"
    subject: "source {{ body.display_name }}"
    watch: "{{ body.alert_kind | default('quarantined') }}"
    cooldown: 1m
    severity: warning
    free_text: { last_error: "{{ body.last_error }}" }

  - name: event
    if: "{{ type in keys and type not in decisions + balances + sources and body is mapping }}"
    subject: "{{ type }} {{ asset }} {{ timeframe | default(0) }} {{ [body.signal_type, body.pattern_slug, body.type, body.target_coin_id, body.follower_coin_id] | select('defined') | join(' ') }}"
    # However large, a market's move is no danger at home.
    severity: "{{ 'warning' if type == 'anomaly_detected' and body.severity in ['high', 'critical'] }}"
    free_text: "{{ {'summary': body.summary} if type == 'anomaly_detected' and body.summary is defined }}"
