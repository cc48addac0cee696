# Prometheus alert rules for free text. Each needs some traffic, so that one miss in a quiet home pages nobody.
groups:
  - name: iris-narrator
    rules:
      - alert: IrisLocalizationFallbacks
        expr: |
          sum by (locale, policy) (increase(iris_localize_requests_total{result=~"partial|skip_busy|timeout|error|unknown_policy"}[15m]))
            / (sum by (locale, policy) (increase(iris_localize_requests_total{result!~"source|off"}[15m])) >= 20)
            > 0.05
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: Over 5% of documents for {{ $labels.locale }} keep their source text

      - alert: IrisPrimesFailing
        expr: |
          sum by (locale, policy) (increase(iris_primes_total{result=~"failed|timed_out|rejected"}[1h]))
            / (sum by (locale, policy) (increase(iris_primes_total{result!="cancelled"}[1h])) >= 5)
            > 0.10
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: Over 10% of primes for {{ $labels.locale }} fail

      - alert: IrisTranslationHitRateLow
        expr: |
          sum by (locale, policy) (increase(iris_translation_lookups_total{result="hit"}[1h]))
            / (sum by (locale, policy) (increase(iris_translation_lookups_total[1h])) >= 200)
            < 0.60
        for: 30m
        labels:
          severity: info
        annotations:
          summary: The memory has under 60% of the strings for {{ $labels.locale }}
