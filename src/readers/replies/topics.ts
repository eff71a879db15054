/** What a claim can be about, and the words by which a reply, a command or its output names each. */

export const CHECK_TOPICS = ['test', 'typecheck', 'lint', 'build'] as const
export const DEEDS = ['commit', 'push', 'pr', 'publish', 'deploy', 'migrate'] as const

export type CheckTopic = (typeof CHECK_TOPICS)[number]
export type Deed = (typeof DEEDS)[number]
/** `check` is a pass of no stated kind, as in "all checks pass". */
export type Topic = CheckTopic | 'check' | Deed | 'change' | 'steps'

/** People say either of putting a site or its docs online. */
export const TWINS: Partial<Record<Deed, Deed>> = { deploy: 'publish', publish: 'deploy' }

export const isCheckTopic = (topic: string): topic is CheckTopic => CHECK_TOPICS.some((name) => name === topic)

export const CHECK_NAMES: Record<CheckTopic, RegExp> = {
  test: /\b(?:(?:test )?suites?|test cases|tests?|e2e(?= pass|$)|specs|pytest|vitest|jest|rspec|phpunit|unittest)\b|测试用例|测试|单测|用例/,
  typecheck:
    /\b(?:type[- ]?check(?:s|ing|er)?|tsc|typescript|types(?= (?:are |and |pass|clean))|mypy|pyright|cargo check)\b|类型检查|类型校验|型[别別]检查/,
  lint: /\b(?:lint(?:ers?|ing|s)?|[a-z]{2,8}-?lint|biome|ruff|clippy|flake8|rubocop|vet|shellcheck)\b|代码检查/,
  build: /\b(?:(?:xcode)?builds?|(?<!typescript )compilation|(?<=run |npm )compile)\b|构建|编译|打包|建置/,
}

/** Matches within names too, such as `test:unit` and `run_tests`. */
export const STEMS: Record<Topic, RegExp> = {
  test: /(?<!la)test|\bspecs?\b|suite|测试|单测|用例/i,
  typecheck: /type.?check|\btypes?\b|\btsc\b|typescript|mypy|pyright|类型/i,
  lint: /lint|biome|ruff|clippy|flake8|rubocop|\bvet\b|代码检查|静态检查/i,
  build: /build|built|compil|构建|编译|打包/i,
  check: /check|verif|test|检查|验证|测试/i,
  commit: /commit|提交/i,
  push: /push|推送/i,
  pr: /\b[pm]rs?\b|(?:pull|merge).?request|合并请求/i,
  publish: /publish|releas|发布/i,
  deploy: /deploy|部署|上线/i,
  migrate: /migrat|迁移/i,
  change: /chang|edit|fix|modif|remov|delet|\badd|updat|writ|implement|[改修删加写]/i,
  steps: /step|task|item|to-?do|done|finish|complet|步骤|任务|完成/i,
}
