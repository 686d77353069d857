# Add to .gitlab-ci.yml, and put in the repository and the tag or commit that you take tracelint from.
tracelint:
  image: node:22
  variables:
    TRACELINT_SOURCE: git+https://example.com/OWNER/tracelint.git#REF
  script:
    - npm install --global --install-links "$TRACELINT_SOURCE"
    - tracelint --format gitlab:gl-code-quality-report.json --format junit:tracelint-junit.xml
  artifacts:
    when: always
    reports:
      codequality: gl-code-quality-report.json
      junit: tracelint-junit.xml
