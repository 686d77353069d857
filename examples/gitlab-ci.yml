# Add to .gitlab-ci.yml, and commit the packed file beside it: see docs/install.md.
tracelint:
  image: node:22
  script:
    - npm install --global ./tracelint-0.1.0.tgz
    - tracelint --format gitlab:gl-code-quality-report.json --format junit:tracelint-junit.xml
  artifacts:
    when: always
    reports:
      codequality: gl-code-quality-report.json
      junit: tracelint-junit.xml
