apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: spades
spec:
  # A cluster with no default class ignores this Ingress until you name one from `kubectl get ingressclass`.
  # ingressClassName: traefik
  tls:
    - hosts: [spades.example.org]
      secretName: spades-tls
  rules:
    - host: spades.example.org
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: spades
                port: { name: http }
