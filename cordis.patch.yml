- insert:
    - id: statechart-guard
      name: dsh-statechart-guard
