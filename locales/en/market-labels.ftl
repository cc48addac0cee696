### The words for IRIS's codes, as they stand in mid-sentence.

# A rating, in the words of analysts' scales. Messages put it in quotation marks.
label-decision =
    .strong_buy = strong buy
    .buy = buy
    .accumulate = accumulate
    .hold = hold
    .watch = watch
    .reduce = reduce
    .sell = sell
    .strong_sell = strong sell

# A market regime.
label-regime =
    .bull_trend = bull trend
    .bear_trend = bear trend
    .sideways_range = sideways range
    .high_volatility = high volatility
    .low_volatility = low volatility

# A phase of the Wyckoff market cycle. It fits "the … phase".
label-cycle_phase =
    .accumulation = accumulation
    .early_markup = early markup
    .markup = markup
    .late_markup = late markup
    .distribution = distribution
    .early_markdown = early markdown
    .markdown = markdown
    .capitulation = capitulation

# A technical signal. A code that starts with "pattern_" is found in label-pattern.
label-signal_type =
    .golden_cross = golden cross
    .death_cross = death cross
    .bullish_breakout = bullish breakout
    .bearish_breakdown = bearish breakdown
    .trend_reversal = trend reversal
    .volume_spike = volume spike
    .rsi_oversold = RSI oversold
    .rsi_overbought = RSI overbought

# A chart pattern. The set is open: a slug that is not here is humanized.
label-pattern =
    .head_shoulders = head and shoulders
    .inverse_head_shoulders = inverse head and shoulders
    .double_top = double top
    .double_bottom = double bottom
    .triple_top = triple top
    .triple_bottom = triple bottom
    .rounded_top = rounded top
    .rounded_bottom = rounded bottom
    .ascending_triangle = ascending triangle
    .descending_triangle = descending triangle
    .symmetrical_triangle = symmetrical triangle
    .rising_wedge = rising wedge
    .falling_wedge = falling wedge
    .bull_flag = bull flag
    .bear_flag = bear flag
    .pennant = pennant
    .cup_and_handle = cup and handle
    .breakout_retest = breakout retest
    .consolidation_breakout = consolidation breakout
    .rsi_divergence = RSI divergence
    .macd_cross = MACD crossover
    .macd_divergence = MACD divergence
    .momentum_exhaustion = momentum exhaustion
    .bollinger_squeeze = Bollinger squeeze
    .bollinger_expansion = Bollinger expansion
    .atr_spike = ATR spike
    .volume_spike = volume spike
    .volume_climax = volume climax
    .volume_divergence = volume divergence

# What is abnormal.
label-anomaly_type =
    .price_spike = sharp price move
    .volume_spike = volume spike
    .volatility_regime_break = volatility regime break
    .relative_divergence = divergence from the market
    .cross_asset_synchronous_move = synchronized move across assets
    .failed_breakout = failed breakout
    .compression_expansion = volatility expansion after a squeeze
    .price_volume_divergence = price-volume divergence
    .correlation_breakdown = correlation breakdown
    .funding_open_interest_anomaly = unusual funding rate or open interest
    .cross_exchange_dislocation = price gap between exchanges
    .liquidation_cascade = liquidation cascade

# How serious an anomaly is. It agrees with the word that format-anomaly-severity uses.
label-anomaly_severity =
    .low = low
    .medium = medium
    .high = high
    .critical = critical

# The direction of a price, as a noun.
label-direction =
    .up = rise
    .down = fall

# What happens to a position. It must not read as an order.
label-portfolio_action =
    .open_position = open a position
    .close_position = close the position
    .increase_position = increase the position
    .reduce_position = reduce the position
    .hold_position = hold the position

# A reason, as it follows "Reason:". The keys reason.* say the same as whole sentences.
label-reason_code =
    .signals_not_found = no signals were found
    .fusion_window_empty = there are no recent signals to combine
    .fusion_timeframes_not_found = there are no timeframes on which to combine signals
    .decision_unchanged = the rating has not changed
    .decision_not_found = no rating was found
    .coin_metrics_not_found = no metrics were found for the asset

# What is wrong with a data source.
label-alert_kind =
    .error = error
    .stale = stale data
    .quarantined = quarantine

# The level of a data source's alert.
label-alert_severity =
    .info = information
    .warning = warning
    .error = error
    .low = low
    .medium = medium
    .high = high
    .critical = critical

# A market sector. The set is open: a name that is not here is humanized.
label-sector =
    .ai = AI
    .beta = high-beta assets
    .core = core assets
    .defi = DeFi
    .depin = DePIN
    .dex = decentralized exchanges
    .energy = energy
    .exchange = exchange tokens
    .fx = currencies
    .gaming = gaming
    .infrastructure = infrastructure
    .layer1 = { label-sector.layer_1 }
    .layer2 = { label-sector.layer_2 }
    .layer_1 = layer 1
    .layer_2 = layer 2
    .lending = lending
    .macro = macro
    .meme = memecoins
    .metaverse = the metaverse
    .nft = NFTs
    .oracles = oracles
    .payments = payments
    .privacy = privacy coins
    .rwa = real-world assets
    .smart_contract = smart contract platforms
    .stablecoins = stablecoins
    .staking = staking
    .storage = storage
    .store_of_value = stores of value
