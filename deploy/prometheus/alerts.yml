groups:
  - name: spades
    rules:
      - alert: SpadesDown
        expr: absent(spades_ready == 1)
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: No server can play. Read the servers' logs, and check the store.

      - alert: SpadesServerNotReady
        expr: spades_ready == 0 or up{job="spades"} == 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} cannot play. Read its log."

      # A stopped container's name leaves DNS, so Prometheus stops asking it, and up has no value at all.
      - alert: SpadesServerGone
        expr: max by (instance) (max_over_time(up{job="spades"}[1d])) unless on (instance) up{job="spades"}
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} has stopped. Start it again; if you removed it, this alert ends in a day."

      - alert: SpadesStoreFailing
        expr: sum by (instance) (rate(spades_store_errors_total[2m])) > 0
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} keeps failing to reach its store. Check Redis and the free disk space."

      - alert: SpadesMovesSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(spades_move_to_broadcast_seconds_bucket[5m]))) > 0.5
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Moves take over half a second to show. Compare the store's latency with the processor's load.

      - alert: SpadesDeadlinesLate
        expr: histogram_quantile(0.9, sum by (le) (rate(spades_deadline_lateness_seconds_bucket[5m]))) > 5
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Bots and clocks run over five seconds late. Add a server.

      - alert: SpadesNearlyFull
        expr: spades_sockets / spades_sockets_limit > 0.9
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} is near its limit of sockets. Add a server, or raise --max-sockets."

      - alert: SpadesPanicked
        expr: increase(spades_panics_total[1h]) > 0
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} met a bug and played on. Its log has the trace: please report it."
