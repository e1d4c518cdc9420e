# Publishes the page on GitLab Pages, as on la Forge des communs numériques éducatifs: see docs/hosting.md.
pages:
  image: node:24-bookworm
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  script:
    - npm start --silent -- web --export public
    # GitLab Pages compresses nothing itself, but serves these copies. The word files are compressed already.
    - find public -type f -regex '.*\.\(html\|js\|css\|svg\|txt\|webmanifest\)' -exec gzip --best --keep {} +
  artifacts:
    paths: [public]
