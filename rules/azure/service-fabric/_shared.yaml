title: Service Fabric managed clusters
description: Clusters and node types, in azure-native and the classic Azure provider.
kinds:
  sf-native-cluster: [azure-native:servicefabric:ManagedCluster]
  sf-classic-cluster: [azure:servicefabric/managedCluster:ManagedCluster]
  sf-cluster: [sf-native-cluster, sf-classic-cluster]
  sf-node-type: [azure-native:servicefabric:NodeType]
uncatalogued: [skipManagedNsgAssignment]
shared:
  # Network security rules.
  - resources: [sf-cluster, sf-node-type]
    variables:
      nsgRules: props.?networkSecurityRules.orValue([])
      # Those rules as firewall() reads them. All inbound traffic ends in the virtual network, so that tag means `*`.
      nsgTraffic: >-
        nsgRules.map(rule, cel.bind(direction, rule.?direction.orValue('').lowerAscii(), {
          'direction': direction,
          'allow': rule.?access.orValue('').lowerAscii() == 'allow',
          'priority': rule.?priority.orValue(3000),
          'protocol': rule.?protocol.orValue('').lowerAscii(),
          'ports': [rule.?destinationPortRange.orValue(''), rule.?destinationPortRanges.orValue([])],
          'sources': [rule.?sourceAddressPrefix.orValue('')] + rule.?sourceAddressPrefixes.orValue([]),
          'sourcePorts': [rule.?sourcePortRange.orValue(''), rule.?sourcePortRanges.orValue([])],
          'destinations': ([rule.?destinationAddressPrefix.orValue('')] + rule.?destinationAddressPrefixes.orValue([]))
            .map(address, direction == 'inbound' && address.lowerAscii() == 'virtualnetwork' ? '*' : address)
        }))
      # Stands in for the rules of the other direction, so that a rule has the same index in nsgRules and in a firewall.
      noTraffic: "{'allow': false, 'protocol': '', 'ports': [], 'sources': []}"
      azureNsgRules: "[]"
      inboundFirewall: >-
        firewall(nsgTraffic.map(rule, rule.direction == 'inbound' ? dyn(rule) : dyn(noTraffic)) + azureNsgRules)
      # SSH, SMB, RDP and WinRM.
      adminPorts: "[22, 445, 3389, 5985, 5986]"

  - resources: [sf-native-cluster, sf-node-type]
    variables:
      clusterKey: >-
        has(props.clusterName) ? (props.?resourceGroupName.orValue('') + '/' + props.clusterName).lowerAscii() : ''
      # Read it only to tell namesakes apart: a preview may omit the provider, and an export may encrypt its settings.
      providerSubscription: resource.provider.?subscriptionId.orValue('').lowerAscii()

  - resources: [sf-cluster, sf-node-type]
    variables:
      # For change rules: the resource is the one that the earlier state had, and not a replacement.
      isUpdatedInPlace: replacementKey == previous.replacementKey && !resource.replaced

  - resources: [sf-cluster]
    variables:
      # Empty where Pulumi is yet to make up a name.
      clusterName: props.?clusterName.orValue('')
      region: props.?location.orValue('').lowerAscii().replace(' ', '')
      # Where this changes, the resource is replaced and not updated.
      replacementKey: (props.?resourceGroupName.orValue('') + '/' + clusterName).lowerAscii() + '/' + region
      skuName: props.?sku.?name.orValue('').lowerAscii()
      isZoneResilient: props.?zonalResiliency.orValue(false)
      isManuallyUpgraded: props.?clusterUpgradeMode.orValue('Automatic').lowerAscii() == 'manual'
      upgradeWave: props.?clusterUpgradeCadence.orValue('Wave0').lowerAscii()
      adminUserName: props.?adminUserName.orValue('')
      adminPassword: props.?adminPassword.orValue('')
      hasSecretPassword: has(props.adminPassword) && isSecret(props.adminPassword)
      usesEntra: has(props.azureActiveDirectory)
      clientCertificates: props.?clients.orValue([])
      hasAdminCertificate: clientCertificates.exists(client, client.?isAdmin.orValue(false))
      clientPort: props.?clientConnectionPort.orValue(19000)
      gatewayPort: props.?httpGatewayConnectionPort.orValue(19080)
      managementPorts: "[clientPort, gatewayPort, props.?httpGatewayTokenAuthConnectionPort].unwrapOpt()"
      # Where a finding about access to those ports points.
      managementAccessInput: nsgRules
      lbRules: props.?loadBalancingRules.orValue([])
      allowsRdp: props.?allowRdpAccess.orValue(false)
      usesOwnNetwork: has(props.subnetId) || props.?useCustomVnet.orValue(false)
      # False where a security group of the user's own guards the subnet, and the cluster's rules decide nothing.
      usesManagedNsg: "!(props.?skipManagedNsgAssignment.orValue(false) && usesOwnNetwork)"
      # The inbound rules that Azure adds. It leaves out the one at 3001 for a port that has a custom tcp allow.
      azureNsgRules: >-
        [
          {'priority': 500, 'allow': true, 'protocol': 'tcp', 'sources': 'ServiceFabric',
            'ports': [clientPort, gatewayPort]},
          {'priority': 3001, 'allow': true, 'protocol': 'tcp', 'sources': '*',
            'ports': [clientPort, gatewayPort].filter(port, !nsgTraffic.exists(rule,
              rule.direction == 'inbound' && rule.allow && rule.protocol == 'tcp' && ports(rule.ports).covers(port)))},
          {'priority': 3002, 'allow': true, 'protocol': 'tcp', 'sources': '*', 'ports': allowsRdp ? '3389' : ''},
          {'priority': 3003, 'allow': true, 'protocol': '*', 'sources': '*',
            'ports': lbRules.map(rule, rule.?backendPort.orValue(''))}
        ]
      # Where inboundFirewall has Azure's rules for RDP and for balanced ports.
      rdpRuleIndex: size(nsgRules) + 2
      balancedRuleIndex: size(nsgRules) + 3

  - resources: [sf-native-cluster]
    variables:
      nodeTypes: { from: [sf-node-type], via: [clusterName], key: clusterKey, targetKey: clusterKey }
      # Where a finding about the cluster's node types as a whole points.
      nodeTypesInput: clusterName
      hasPrimary: nodeTypes.exists(nodeType, nodeType.isPrimary)
      nodeTypeNamesDiffer: >-
        size(nodeTypes.map(nodeType, nodeType.nodeTypeName.lowerAscii()).distinct()) == size(nodeTypes)

  - resources: [sf-node-type]
    variables:
      clusters: { to: [sf-native-cluster], via: [clusterName], key: clusterKey, targetKey: clusterKey }
      # Pulumi adds no suffix to the name of a child resource.
      nodeTypeName: props.?nodeTypeName.orValue(resource.name)
      replacementKey: clusterKey + '/' + nodeTypeName.lowerAscii()
      # The other node types of this name, in a cluster of the same name.
      namesakes:
        to: [sf-node-type]
        key: "has(props.clusterName) ? replacementKey : ''"
        targetKey: replacementKey
      isPrimary: props.?isPrimary.orValue(false)
      isStateless: props.?isStateless.orValue(false)
      # -1 where autoscale decides.
      nodeCount: props.?sku.?capacity.or(props.?vmInstanceCount).orValue(-1)
      zones: props.?zones.orValue([])
      hasOwnFrontend: props.?frontendConfigurations.exists(frontend, true)
      inBasicCluster: clusters.exists(cluster, cluster.skuName == 'basic')
      inZoneResilientCluster: clusters.exists(cluster, cluster.isZoneResilient)
      # The node types that a resource declares, in one shape: this one, or a classic cluster's inline ones.
      nodeSpecs: >-
        [{
          'name': nodeTypeName,
          'primary': isPrimary,
          'stateless': isStateless,
          'multiplePlacementGroups': props.?multiplePlacementGroups.orValue(false),
          'diskSize': props.?dataDiskSizeGB.orValue(0),
          'diskType': props.?dataDiskType.orValue('StandardSSD_LRS'),
          'placementProperties': props.?placementProperties.orValue({}),
          'applicationPorts': has(props.?applicationPorts.startPort) && has(props.applicationPorts.endPort)
            ? string(props.applicationPorts.startPort) + '-' + string(props.applicationPorts.endPort) : '',
          'ephemeralPorts': has(props.?ephemeralPorts.startPort) && has(props.ephemeralPorts.endPort)
            ? string(props.ephemeralPorts.startPort) + '-' + string(props.ephemeralPorts.endPort) : ''
        }]

  # The classic provider has no inputs for network security rules, RDP, zones or the upgrade mode.
  - resources: [sf-classic-cluster]
    variables:
      clusterName: props.?name.orValue('')
      skuName: props.?sku.orValue('Basic').lowerAscii()
      # The provider replaces the cluster for another SKU or subnet, and its id stays the same.
      isUpdatedInPlace: >-
        replacementKey == previous.replacementKey && !resource.replaced && skuName == previous.skuName
        && props.?subnetId.orValue('') == old.?subnetId.orValue('')
      isZoneResilient: "false"
      isManuallyUpgraded: "false"
      upgradeWave: props.?upgradeWave.orValue('Wave0').lowerAscii()
      adminUserName: props.?username.orValue('')
      adminPassword: props.?password.orValue('')
      hasSecretPassword: has(props.password) && isSecret(props.password)
      usesEntra: has(props.?authentication.activeDirectory)
      clientCertificates: props.?authentication.?certificates.orValue([])
      hasAdminCertificate: clientCertificates.exists(client, client.?type.orValue('') == 'AdminClient')
      gatewayPort: props.?httpGatewayPort.orValue(19080)
      managementPorts: "[clientPort, gatewayPort]"
      managementAccessInput: gatewayPort
      lbRules: props.?lbRules.orValue([])
      nsgRules: "[]"
      allowsRdp: "false"
      usesOwnNetwork: has(props.subnetId)
      usesManagedNsg: "true"
      nodeTypes: props.?nodeTypes.orValue([])
      nodeTypesInput: nodeTypes
      hasPrimary: nodeSpecs.exists(spec, spec.primary)
      nodeSpecs: >-
        nodeTypes.map(nodeType, {
          'name': nodeType.?name.orValue(''),
          'primary': nodeType.?primary.orValue(false),
          'stateless': nodeType.?stateless.orValue(false),
          'multiplePlacementGroups': nodeType.?multiplePlacementGroupsEnabled.orValue(false),
          'diskSize': nodeType.?dataDiskSizeGb.orValue(0),
          'diskType': nodeType.?dataDiskType.orValue('Standard_LRS'),
          'placementProperties': nodeType.?placementProperties.orValue({}),
          'applicationPorts': nodeType.?applicationPortRange.orValue(''),
          'ephemeralPorts': nodeType.?ephemeralPortRange.orValue('')
        })
