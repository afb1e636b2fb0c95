title: Spot Ocean
description: Ocean clusters on AKS, AWS, ECS and GKE, and their virtual node groups. All their schedules are in UTC.
kinds:
  ocean-aks-cluster: [spotinst:azure/oceanNp:OceanNp]
  ocean-aks-group: [spotinst:azure/oceanNpVirtualNodeGroup:OceanNpVirtualNodeGroup]
  ocean-aws-cluster: [spotinst:aws/ocean:Ocean]
  ocean-aws-group: [spotinst:aws/oceanLaunchSpec:OceanLaunchSpec]
  ocean-ecs-cluster: [spotinst:ecs/ocean:Ocean]
  ocean-ecs-group: [spotinst:ecs/oceanLaunchSpec:OceanLaunchSpec]
  ocean-gke-cluster: [spotinst:gke/oceanImport:OceanImport]
  ocean-gke-group: [spotinst:gke/oceanLaunchSpec:OceanLaunchSpec]
  ocean-aks: [ocean-aks-cluster, ocean-aks-group]
  ocean-aws: [ocean-aws-cluster, ocean-aws-group]
  ocean-non-aks-cluster: [ocean-aws-cluster, ocean-ecs-cluster, ocean-gke-cluster]
  ocean-launch-spec: [ocean-aws-group, ocean-ecs-group, ocean-gke-group]
  ocean-cluster: [ocean-aks-cluster, ocean-non-aks-cluster]
  ocean-group: [ocean-aks-group, ocean-launch-spec]
  ocean: [ocean-cluster, ocean-group]
unset:
  resources: [ocean]
  values: [-1, ""]
  properties:
    httpPutResponseHopLimit: 1357997531
    down.maxScaleDownPercentage: 0
    noDevice: unset
    osDiskSizeGb: 0
    rollConfig.batchMinHealthyPercentage: 0
  emptyLists: true
  except: [labels, tags]
shared:
  - resources: [ocean]
    variables:
      # A block is { isEnabled, timeWindows }. These lists hold the disabled ones too.
      shutdownBlocks: "[]"
      templateShutdownBlocks: "[]"
      suspensionBlocks: "[]"
      windowBlocks: shutdownBlocks + templateShutdownBlocks + suspensionBlocks
      # Every window that is written down, whether in force or not.
      allWindows: windowBlocks.flatMap(block, block.?timeWindows.orValue([]))
      shutdownEnabled: shutdownBlocks.exists(block, block.?isEnabled.orValue(false))
      # The resource's own enabled shutdown windows: the hours in which its nodes are off.
      shutdownWindows: >-
        shutdownBlocks.flatMap(block, block.?isEnabled.orValue(false) ? block.?timeWindows.orValue([]) : [])
      # The enabled shutdown windows that an AKS cluster hands down to node groups without their own.
      templateShutdownWindows: >-
        templateShutdownBlocks.flatMap(block, block.?isEnabled.orValue(false) ? block.?timeWindows.orValue([]) : [])
      # The enabled windows in which an AKS cluster's nodes stay on, and Ocean does not scale down.
      suspensionWindows: >-
        suspensionBlocks.flatMap(block, block.?isEnabled.orValue(false) ? block.?timeWindows.orValue([]) : [])
      # Every window in which the nodes are off. For a node group: its own or inherited ones, and its cluster's.
      effectiveShutdownWindows: shutdownWindows
      shutdownWeek: week(shutdownWindows)
      templateShutdownWeek: week(templateShutdownWindows)
      suspensionWeek: week(suspensionWindows)

      # A task is { isEnabled, taskType, cronExpression } and its parameters.
      tasks: "[]"
      enabledTasks: tasks.filter(task, task.?isEnabled.orValue(false))
      # The enabled tasks that replace nodes: cluster rolls, and upgrades with applyRoll.
      rollingTasks: enabledTasks.filter(task, task.?taskType.orValue('') == 'clusterRoll')
      # A block is { isEnabled, windows }, and each of its windows { cronExpression, duration, effects }.
      optimizationBlocks: "[]"
      optimizationWindows: optimizationBlocks.flatMap(block, block.?windows.orValue([]))
      cronExpressions: (tasks + optimizationWindows).map(entry, entry.?cronExpression.orValue(''))

      # Roll settings are { batchSizePercentage, batchMinHealthyPercentage, respectPdb, comment }.
      updateRollSettings: "[props.?updatePolicy.?rollConfig].unwrapOpt()"
      taskRollSettings: "[]"
      activeTaskRollSettings: "[]"
      rollsOnUpdate: props.?updatePolicy.?shouldRoll.orValue(false)
      # The settings of the rolls that can happen.
      activeRollSettings: "(rollsOnUpdate ? updateRollSettings : []) + activeTaskRollSettings"

      automaticHeadroomPercentages: "[]"

  - resources: [ocean-cluster]
    variables:
      taskTypes: "['clusterRoll']"
      # Whether the cluster's own launch settings are a mere template, so that only node groups launch nodes.
      isTemplateOnly: props.?useAsTemplateOnly.orValue(false)
      importedNodeGroups:
        { from: [spotinst:gke/oceanLaunchSpecImport:OceanLaunchSpecImport], via: [oceanId], key: props.?oceanId }
      overridesManualHeadroom: automaticHeadroom && !props.?autoscaler.?enableAutomaticAndManualHeadroom.orValue(false)

  - resources: [ocean-group]
    variables:
      taskTypes: "['manualHeadroomUpdate']"
      effectiveShutdownWindows: >-
        shutdownWindows + inheritedShutdownWindows + clusters.flatMap(cluster, cluster.shutdownWindows)
      # The template's shutdown windows, unless the node group has a block of its own.
      inheritedShutdownWindows: >-
        size(shutdownBlocks) > 0 ? [] : clusters.flatMap(cluster, cluster.templateShutdownWindows)

  - resources: [ocean-non-aks-cluster]
    variables:
      shutdownBlocks: props.?scheduledTasks.flatMap(entry, [entry.?shutdownHours].unwrapOpt())
      tasks: props.?scheduledTasks.flatMap(entry, entry.?tasks.orValue([]))
      # minNodes, maxNodes, autoscalerSwitch, maxScaleDownPercentage and controllerId are optionals.
      minNodes: props.?minSize
      maxNodes: props.?maxSize
      instanceFilters: props.?filters.orValue({})
      automaticHeadroomPercentages: "[props.?autoscaler.?autoHeadroomPercentage].unwrapOpt()"

  - resources: [ocean-launch-spec]
    variables:
      tasks: props.?schedulingTasks.orValue([])
      # Manual headroom: { numOfUnits, cpuPerUnit, memoryPerUnit, gpuPerUnit }.
      headrooms: props.?autoscaleHeadrooms.orValue([])

  - resources: [ocean-aws-group, ocean-gke-group]
    variables:
      shutdownBlocks: "[props.?schedulingShutdownHours].unwrapOpt()"
      automaticHeadroomPercentages: >-
        props.?autoscaleHeadroomsAutomatics.flatMap(room, [room.?autoHeadroomPercentage].unwrapOpt())

  - resources: [ocean-ecs-cluster, ocean-gke-cluster]
    variables:
      autoscalerSwitch: props.?autoscaler.?isEnabled
      automaticHeadroom: props.?autoscaler.?isAutoConfig.orValue(false)
      headrooms: "[props.?autoscaler.?headroom].unwrapOpt()"
      maxScaleDownPercentage: props.?autoscaler.?down.?maxScaleDownPercentage

  - resources: [ocean-aks-cluster, ocean-aws-cluster]
    variables:
      autoscalerSwitch: props.?autoscaler.?autoscaleIsEnabled
      maxScaleDownPercentage: props.?autoscaler.?autoscaleDown.?maxScaleDownPercentage

  - resources: [ocean-aks-cluster, ocean-gke-cluster]
    variables:
      controllerId: props.?controllerClusterId

  - resources: [ocean-aks, ocean-aws-cluster, ocean-ecs-cluster]
    variables:
      spotPercentages: "[props.?spotPercentage].unwrapOpt()"

  - resources: [ocean-aws-group, ocean-ecs-group]
    variables:
      spotPercentages: props.?strategies.flatMap(strategy, [strategy.?spotPercentage].unwrapOpt())

  - resources: [ocean-aks]
    variables:
      shutdownBlocks: "[props.?scheduling.?shutdownHours].unwrapOpt()"
      minNodes: props.?minCount
      maxNodes: props.?maxCount
      instanceFilters: props.?filters.orValue({})
      headrooms: props.?headrooms.orValue([])
      headroomMillicores: headrooms.map(room, room.?numOfUnits.orValue(0) * room.?cpuPerUnit.orValue(0)).sum()
      headroomMib: headrooms.map(room, room.?numOfUnits.orValue(0) * room.?memoryPerUnit.orValue(0)).sum()
      # Taints and startup taints.
      allTaints: props.?taints.orValue([])
      # The taints by which Kubernetes itself reports the state of a node.
      nodeStateTaintKeys: >-
        ['node.kubernetes.io/not-ready', 'node.kubernetes.io/unreachable', 'node.kubernetes.io/unschedulable',
        'node.kubernetes.io/memory-pressure', 'node.kubernetes.io/disk-pressure', 'node.kubernetes.io/pid-pressure',
        'node.kubernetes.io/network-unavailable', 'node.kubernetes.io/out-of-service',
        'node.cloudprovider.kubernetes.io/uninitialized', 'node.cloudprovider.kubernetes.io/shutdown']
      # VM series in lower case, without spaces and underscores.
      allowedSeries: props.?filters.?series.map(name, name.lowerAscii().replace(' ', '').replace('_', ''))
      excludedSeries: props.?filters.?excludeSeries.map(name, name.lowerAscii().replace(' ', '').replace('_', ''))
      excludesAllSeries: size(allowedSeries) > 0 && allowedSeries.all(name, name in excludedSeries)
      # In lower case, and empty where a node group leaves it to the template.
      osType: props.?osType.orValue('').lowerAscii()
      # The lists that narrow the update policy's roll, as far as they are given.
      rollTargets: >-
        updateRollSettings.flatMap(roll, [roll.?vngIds, roll.?nodePoolNames, roll.?nodeNames].unwrapOpt())
        .filter(targets, size(targets) > 0)

  - resources: [ocean-aks-cluster]
    variables:
      nodeGroups: { from: [ocean-aks-group], via: [oceanId], key: props.?oceanId }
      sameControllerClusters: { to: [ocean-aks-cluster], key: controllerId, targetKey: controllerId }
      # The Azure clusters that it names.
      aksClusters:
        to: [azure-native:containerservice:ManagedCluster, azure:containerservice/kubernetesCluster:KubernetesCluster]
        via: [aksClusterName]
        key: (props.?aksResourceGroupName.orValue('') + '/' + props.?aksClusterName.orValue('')).lowerAscii()
        targetKey: >-
          (props.?resourceGroupName.orValue('') + '/' + props.?resourceName.or(props.?name).orValue(resource.name))
          .lowerAscii()
      templateShutdownBlocks: "[props.?vngTemplateScheduling.?vngTemplateShutdownHours].unwrapOpt()"
      suspensionBlocks: "[props.?scheduling.?suspensionHours].unwrapOpt()"
      tasks: props.?scheduling.?tasks.orValue([])
      taskTypes: "['clusterRoll', 'autoUpgradeVersion']"
      rollingTasks: >-
        enabledTasks.filter(task, task.?taskType.orValue('') == 'clusterRoll' ||
        task.?taskType.orValue('') == 'autoUpgradeVersion' &&
        task.?parameters.?parametersUpgradeConfig.?applyRoll.orValue(false))
      taskRollSettings: >-
        tasks.flatMap(task, [task.?parameters.?parametersClusterRoll,
        task.?parameters.?parametersUpgradeConfig.?rollParameters].unwrapOpt())
      activeTaskRollSettings: >-
        rollingTasks.flatMap(task, task.taskType == 'clusterRoll'
        ? [task.?parameters.?parametersClusterRoll].unwrapOpt()
        : [task.?parameters.?parametersUpgradeConfig.?rollParameters].unwrapOpt())
      isTemplateOnly: "true"
      automaticHeadroom: props.?autoscaler.?autoscaleHeadroom.?automatic.?isEnabled.orValue(false)
      nodeGroupHeadroomMillicores: nodeGroups.map(group, group.headroomMillicores).sum()
      nodeGroupHeadroomMib: nodeGroups.map(group, group.headroomMib).sum()
      osType: props.?osType.orValue('Linux').lowerAscii()
      automaticHeadroomPercentages: >-
        [props.?autoHeadroomPercentage, props.?autoscaler.?autoscaleHeadroom.?automatic.?percentage].unwrapOpt()

  - resources: [ocean-aks-group]
    variables:
      clusters: { to: [ocean-aks-cluster], via: [oceanId], key: props.?oceanId }
      aksClusters: clusters.flatMap(cluster, cluster.aksClusters)
      automaticHeadroomPercentages: "[props.?autoHeadroomPercentage].unwrapOpt()"

  - resources: [ocean-aws-cluster]
    variables:
      nodeGroups: { from: [ocean-aws-group], via: [oceanId], key: props.?oceanId }
      sameControllerClusters: { to: [ocean-aws-cluster], key: controllerId, targetKey: controllerId }
      # The provider drops 0 here, but sends it on AKS, where the property has the same path.
      maxScaleDownPercentage: >-
        [props.?autoscaler.?autoscaleDown.?maxScaleDownPercentage].unwrapOpt().filter(limit, limit != 0)[?0]
      taskTypes: "['clusterRoll', 'amiAutoUpdate']"
      # An image update needs no schedule, and then runs daily.
      cronExpressions: >-
        (tasks.filter(task, has(task.cronExpression) || task.?taskType.orValue('') != 'amiAutoUpdate')
        + optimizationWindows).map(entry, entry.?cronExpression.orValue(''))
      rollingTasks: >-
        enabledTasks.filter(task, task.?taskType.orValue('') == 'clusterRoll' ||
        task.?taskType.orValue('') == 'amiAutoUpdate' && task.?parameters.?amiAutoUpdate.?applyRoll.orValue(false))
      taskRollSettings: >-
        tasks.flatMap(task, [task.?parameters.?parametersClusterRoll,
        task.?parameters.?amiAutoUpdate.?amiAutoUpdateClusterRoll].unwrapOpt())
      activeTaskRollSettings: >-
        rollingTasks.flatMap(task, task.taskType == 'clusterRoll'
        ? [task.?parameters.?parametersClusterRoll].unwrapOpt()
        : [task.?parameters.?amiAutoUpdate.?amiAutoUpdateClusterRoll].unwrapOpt())
      optimizationBlocks: props.?scheduledTasks.flatMap(entry, [entry.?optimizationWindows].unwrapOpt())
      automaticHeadroom: props.?autoscaler.?autoscaleIsAutoConfig.orValue(false)
      headrooms: "[props.?autoscaler.?autoscaleHeadroom].unwrapOpt()"
      allTaints: props.?startupTaints.orValue([])
      controllerId: props.?controllerId

  - resources: [ocean-aws-group]
    variables:
      clusters: { to: [ocean-aws-cluster], via: [oceanId], key: props.?oceanId }
      optimizationBlocks: "[props.?optimizationWindows].unwrapOpt()"
      minNodes: props.?resourceLimits[?0].?minInstanceCount
      maxNodes: props.?resourceLimits[?0].?maxInstanceCount
      instanceFilters: props.?instanceTypesFilters.orValue({})
      allTaints: props.?taints.orValue([]) + props.?startupTaints.orValue([])

  - resources: [ocean-ecs-cluster]
    variables:
      nodeGroups: { from: [ocean-ecs-group], via: [oceanId], key: props.?oceanId }
      allWindows: >-
        windowBlocks.flatMap(block, block.?timeWindows.orValue([])) + props.?optimizeImages.?timeWindows.orValue([])

  - resources: [ocean-ecs-group]
    variables:
      clusters: { to: [ocean-ecs-cluster], via: [oceanId], key: props.?oceanId }
      updateRollSettings: "[]"
      rollsOnUpdate: "false"

  - resources: [ocean-gke-cluster]
    variables:
      nodeGroups: { from: [ocean-gke-group], via: [oceanId], key: props.?oceanId }
      sameControllerClusters: { to: [ocean-gke-cluster], key: controllerId, targetKey: controllerId }
      taskRollSettings: tasks.flatMap(task, [task.?taskParameters.?clusterRoll].unwrapOpt())
      activeTaskRollSettings: rollingTasks.flatMap(task, [task.?taskParameters.?clusterRoll].unwrapOpt())

  - resources: [ocean-gke-group]
    variables:
      clusters: { to: [ocean-gke-cluster], via: [oceanId], key: props.?oceanId }
      minNodes: props.?resourceLimits.?minInstanceCount
      maxNodes: props.?resourceLimits.?maxInstanceCount
      instanceFilters: props.?filters.orValue({})
      allTaints: props.?taints.orValue([])
