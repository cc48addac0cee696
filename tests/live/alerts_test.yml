# For `promtool test rules`: uk is just past each threshold, and es just short of it.
rule_files: [../../monitoring/alerts.yml]
tests:
  - interval: 1m
    input_series:
      - series: 'iris_localize_requests_total{locale="uk",policy="doc",result="hit"}'
        values: 0+94x120
      - series: 'iris_localize_requests_total{locale="uk",policy="doc",result="timeout"}'
        values: 0+6x120
      - series: 'iris_localize_requests_total{locale="es",policy="doc",result="hit"}'
        values: 0+96x120
      - series: 'iris_localize_requests_total{locale="es",policy="doc",result="timeout"}'
        values: 0+4x120
      - series: 'iris_primes_total{locale="uk",policy="doc",result="succeeded"}'
        values: 0+89x120
      - series: 'iris_primes_total{locale="uk",policy="doc",result="failed"}'
        values: 0+11x120
      - series: 'iris_primes_total{locale="es",policy="doc",result="succeeded"}'
        values: 0+91x120
      - series: 'iris_primes_total{locale="es",policy="doc",result="failed"}'
        values: 0+9x120
      - series: 'iris_translation_lookups_total{locale="uk",policy="doc",result="hit"}'
        values: 0+59x120
      - series: 'iris_translation_lookups_total{locale="uk",policy="doc",result="miss"}'
        values: 0+41x120
      - series: 'iris_translation_lookups_total{locale="es",policy="doc",result="hit"}'
        values: 0+61x120
      - series: 'iris_translation_lookups_total{locale="es",policy="doc",result="miss"}'
        values: 0+39x120
    alert_rule_test:
      - eval_time: 2h
        alertname: IrisLocalizationFallbacks
        exp_alerts:
          - exp_labels: { locale: uk, policy: doc, severity: warning }
            exp_annotations:
              summary: Over 5% of documents for uk keep their source text
      - eval_time: 2h
        alertname: IrisPrimesFailing
        exp_alerts:
          - exp_labels: { locale: uk, policy: doc, severity: warning }
            exp_annotations:
              summary: Over 10% of primes for uk fail
      - eval_time: 2h
        alertname: IrisTranslationHitRateLow
        exp_alerts:
          - exp_labels: { locale: uk, policy: doc, severity: info }
            exp_annotations:
              summary: The memory has under 60% of the strings for uk
