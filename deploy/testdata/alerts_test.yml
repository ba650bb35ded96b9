rule_files: [../prometheus/alerts.yml]

tests:
  - name: a server that loses its store, and then vanishes
    interval: 1m
    input_series:
      - { series: 'spades_ready{instance="a"}', values: 1x10 0x10 stale }
      - { series: 'spades_store_errors_total{instance="a",operation="beat"}', values: 0x10 60+60x10 stale }
      - { series: 'spades_sockets{instance="a"}', values: 5x20 stale }
      - { series: 'spades_sockets_limit{instance="a"}', values: 100x20 stale }
    promql_expr_test:
      - { eval_time: 10m, expr: ALERTS, exp_samples: [] }
      - eval_time: 20m
        expr: count by (alertname) (ALERTS{alertstate="firing"})
        exp_samples:
          - { labels: '{alertname="SpadesDown"}', value: 1 }
          - { labels: '{alertname="SpadesServerNotReady"}', value: 1 }
          - { labels: '{alertname="SpadesStoreFailing"}', value: 1 }
      - eval_time: 40m
        expr: count by (alertname) (ALERTS{alertstate="firing"})
        exp_samples:
          - { labels: '{alertname="SpadesDown"}', value: 1 }

  - name: one of three containers stops, and another only restarts
    interval: 1m
    input_series:
      - { series: 'spades_ready{instance="a"}', values: 1x120 }
      - { series: 'up{job="spades",instance="a"}', values: 1x120 }
      - { series: 'up{job="spades",instance="b"}', values: 1x10 stale _ 1x110 }
      - { series: 'up{job="spades",instance="c"}', values: 1x10 stale }
    promql_expr_test:
      - { eval_time: 14m, expr: 'ALERTS{alertstate="firing"}', exp_samples: [] }
      - eval_time: 2h
        expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        exp_samples:
          - { labels: '{alertname="SpadesServerGone",instance="c"}', value: 1 }

  - name: an overloaded server
    interval: 1m
    input_series:
      - { series: 'spades_ready{instance="a"}', values: 1x20 }
      - { series: 'spades_sockets{instance="a"}', values: 95x20 }
      - { series: 'spades_sockets_limit{instance="a"}', values: 100x20 }
      - { series: 'spades_panics_total{instance="a"}', values: 0x5 1x15 }
      - { series: 'spades_move_to_broadcast_seconds_bucket{le="1"}', values: 0+90x20 }
      - { series: 'spades_move_to_broadcast_seconds_bucket{le="+Inf"}', values: 0+100x20 }
      - { series: 'spades_deadline_lateness_seconds_bucket{le="10"}', values: 0+50x20 }
      - { series: 'spades_deadline_lateness_seconds_bucket{le="+Inf"}', values: 0+100x20 }
    promql_expr_test:
      - eval_time: 20m
        expr: count by (alertname) (ALERTS{alertstate="firing"})
        exp_samples:
          - { labels: '{alertname="SpadesMovesSlow"}', value: 1 }
          - { labels: '{alertname="SpadesDeadlinesLate"}', value: 1 }
          - { labels: '{alertname="SpadesNearlyFull"}', value: 1 }
          - { labels: '{alertname="SpadesPanicked"}', value: 1 }
