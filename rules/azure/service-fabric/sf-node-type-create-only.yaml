id: sf-node-type-create-only
title: Settings that are fixed when a node type is created do not change
description: >-
  Azure builds the node type's scale set from these settings once, and refuses to update them. The classic provider
  also refuses a new machine size.
remedy: Restore the earlier value. Add a node type with the new setting, move the services to it, and remove this one.
sources:
  - "Pulumi azure-native: servicefabric.NodeType, isPrimary"
  - https://learn.microsoft.com/azure/service-fabric/how-to-managed-cluster-stateless-node-type
  - https://learn.microsoft.com/azure/service-fabric/how-to-managed-cluster-managed-disk
  - https://learn.microsoft.com/azure/service-fabric/how-to-managed-cluster-ephemeral-os-disks
  - https://learn.microsoft.com/azure/service-fabric/how-to-managed-cluster-enable-disk-encryption
  - https://learn.microsoft.com/azure/service-fabric/how-to-managed-cluster-large-virtual-machine-scale-sets
  - https://learn.microsoft.com/azure/service-fabric/how-to-managed-cluster-networking
  - https://github.com/hashicorp/terraform-provider-azurerm/tree/main/internal/services/servicefabricmanaged
since: 0.1.0
class: invalid
level: mandatory
severity: high
resources: [sf-node-type, sf-classic-cluster]
when: isUpdatedInPlace
checks:
  - name: primary
    each: nodeSpecs
    assert: previous.nodeSpecs.all(was, was.name != item.name || was.primary == item.primary)
    path: item.primary
    message: Whether a node type is primary cannot change.
  - name: stateless
    each: nodeSpecs
    assert: previous.nodeSpecs.all(was, was.name != item.name || was.stateless == item.stateless)
    path: item.stateless
    message: Whether a node type is stateless cannot change.
  - name: placement-groups
    each: nodeSpecs
    when: "!item.stateless"
    assert: >-
      previous.nodeSpecs.all(was, was.name != item.name || was.multiplePlacementGroups == item.multiplePlacementGroups)
    path: item.multiplePlacementGroups
    message: Whether a node type has multiple placement groups cannot change.
  - name: disk-type
    each: nodeSpecs
    assert: >-
      previous.nodeSpecs.all(was, was.name != item.name || was.diskType.lowerAscii() == item.diskType.lowerAscii())
    path: item.diskType
    message: The data disk type cannot change.
  - name: disk-letter
    resources: [sf-node-type]
    assert: props.?dataDiskLetter.orValue('S').lowerAscii() == old.?dataDiskLetter.orValue('S').lowerAscii()
    message: The data disk's letter cannot change.
  - name: additional-disk-letter
    resources: [sf-node-type]
    each: props.?additionalDataDisks
    assert: >-
      old.?additionalDataDisks.all(was, was.?lun.orValue(0) != item.?lun.orValue(0)
      || was.?diskLetter.orValue('').lowerAscii() == item.?diskLetter.orValue('').lowerAscii())
    path: item.diskLetter
    key: item.?lun
    message: An additional disk's letter cannot change.
  - name: eviction-policy
    resources: [sf-node-type]
    when: props.?isSpotVM.orValue(false)
    assert: props.?evictionPolicy.orValue('Delete').lowerAscii() == old.?evictionPolicy.orValue('Delete').lowerAscii()
    message: The eviction policy cannot change.
  - name: spot-restore
    resources: [sf-node-type]
    assert: "!has(props.spotRestoreTimeout) || has(old.spotRestoreTimeout)"
    message: Restoring Spot machines can be turned on only for a new node type.
  - name: encryption-at-host
    resources: [sf-node-type]
    assert: "!props.?enableEncryptionAtHost.orValue(false) || old.?enableEncryptionAtHost.orValue(false)"
    message: Encryption at host can be turned on only for a new node type.
  - name: ephemeral-os-disk
    resources: [sf-node-type]
    assert: "!props.?useEphemeralOSDisk.orValue(false) || old.?useEphemeralOSDisk.orValue(false)"
    message: Ephemeral operating system disks can be turned on only for a new node type.
  - name: accelerated-networking
    resources: [sf-node-type]
    level: advisory
    assert: "!props.?enableAcceleratedNetworking.orValue(false) || old.?enableAcceleratedNetworking.orValue(false)"
    message: Accelerated networking should be turned on only for a new node type.
  - name: frontend
    resources: [sf-node-type]
    assert: hasOwnFrontend == previous.hasOwnFrontend
    message: Frontend configurations cannot be added to or removed from an existing node type.
  - name: classic-size
    resources: [sf-classic-cluster]
    each: nodeTypes
    assert: >-
      previous.nodeTypes.all(was, was.?name.orValue('') != item.?name.orValue('')
      || was.?vmSize.orValue('') == item.?vmSize.orValue(''))
    path: item.vmSize
    message: The classic provider cannot change a node type's machine size.
examples:
  pass:
    - note: Azure resizes machines in place, and defaults are no change.
      props: { vmSize: Standard_D4s_v5, dataDiskType: StandardSSD_LRS, dataDiskLetter: S }
      old: { vmSize: Standard_D2s_v5 }
    - note: A stateless node type always has multiple placement groups.
      props: { isStateless: true, multiplePlacementGroups: true }
      old: { isStateless: true, multiplePlacementGroups: false }
    - note: A new name makes a new node type.
      props: { nodeTypeName: next, isPrimary: true }
      old: { nodeTypeName: web, isPrimary: false }
    - note: A forced replacement makes a new node type.
      props: { isStateless: true }
      old: {}
      change: replace
    - props: { additionalDataDisks: [{ lun: 2, diskLetter: G }, { lun: 1, diskLetter: F }] }
      old: { additionalDataDisks: [{ lun: 1, diskLetter: F }] }
    - note: The classic provider replaces the whole cluster for another SKU.
      type: azure:servicefabric/managedCluster:ManagedCluster
      props: { sku: Standard, nodeTypes: [{ name: web, vmSize: Standard_D4s_v5 }] }
      old: { sku: Basic, nodeTypes: [{ name: web, vmSize: Standard_D2s_v5 }] }
  fail:
    - props: { isPrimary: true, dataDiskType: Premium_LRS, dataDiskLetter: E }
      old: {}
      paths: [isPrimary, dataDiskType, dataDiskLetter]
    - props: { multiplePlacementGroups: true, enableEncryptionAtHost: true, useEphemeralOSDisk: true }
      old: {}
      paths: [multiplePlacementGroups, enableEncryptionAtHost, useEphemeralOSDisk]
    - props: { isSpotVM: true, evictionPolicy: Deallocate, spotRestoreTimeout: PT1H }
      old: { isSpotVM: true }
      paths: [evictionPolicy, spotRestoreTimeout]
    - props: { additionalDataDisks: [{ lun: 1, diskLetter: G }] }
      old: { additionalDataDisks: [{ lun: 1, diskLetter: F }] }
      paths: ["additionalDataDisks[0].diskLetter"]
    - { props: {}, old: { frontendConfigurations: [{ ipAddressType: IPv4 }] }, paths: [frontendConfigurations] }
    - { props: { enableAcceleratedNetworking: true }, old: {}, paths: [enableAcceleratedNetworking], level: advisory }
    - type: azure:servicefabric/managedCluster:ManagedCluster
      props: { nodeTypes: [{ name: web, stateless: true, vmSize: Standard_D4s_v5 }] }
      old: { nodeTypes: [{ name: web, vmSize: Standard_D2s_v5 }] }
      paths: ["nodeTypes[0].stateless", "nodeTypes[0].vmSize"]
