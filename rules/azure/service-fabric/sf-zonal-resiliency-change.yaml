id: sf-zonal-resiliency-change
title: Zone resiliency is turned on last, and stays on
description: >-
  Azure marks an existing cluster zone resilient only when every node type already runs at least six nodes across three
  zones. It documents no way back.
remedy: >-
  First deploy zones 1, 2 and 3 on each node type and replace its nodes by scaling out and in. Set zonalResiliency in a
  later deployment.
sources:
  - https://learn.microsoft.com/azure/service-fabric/how-to-managed-cluster-availability-zones
since: 0.1.0
class: invalid
level: mandatory
severity: high
resources: [sf-native-cluster]
when: isZoneResilient != previous.isZoneResilient && isUpdatedInPlace
checks:
  - name: turned-on
    when: isZoneResilient
    assert: >-
      previous.nodeTypes.all(nodeType, size(nodeType.zones) >= 3
      && (nodeType.nodeCount >= 6 || nodeType.nodeCount == -1))
    path: isZoneResilient
    message: Every node type must already have three zones and at least 6 nodes before zone resiliency is turned on.
  - name: turned-off
    level: advisory
    assert: isZoneResilient
    message: Zone resiliency should stay on, since a cluster cannot leave its zones.
examples:
  pass:
    - props: { clusterName: main, zonalResiliency: true }
      old: { clusterName: main }
      with:
        - type: azure-native:servicefabric:NodeType
          name: nt1
          props: { clusterName: main, zones: ["1", "2", "3"], vmInstanceCount: 6 }
    - note: The SDK fills in false.
      props: { zonalResiliency: false }
      old: {}
    - note: A new name makes a new cluster.
      props: { clusterName: next }
      old: { clusterName: main, zonalResiliency: true }
  fail:
    - props: { clusterName: main, zonalResiliency: true }
      old: { clusterName: main }
      with:
        - type: azure-native:servicefabric:NodeType
          name: nt1
          props: { clusterName: main, zones: ["1", "2", "3"], vmInstanceCount: 5 }
      paths: [zonalResiliency]
      level: mandatory
    - note: The cluster is updated before its node types, so zones in the same deployment come too late.
      props: { clusterName: main, zonalResiliency: true }
      old: { clusterName: main }
      with:
        - type: azure-native:servicefabric:NodeType
          name: nt1
          props: { clusterName: main, zones: ["1", "2", "3"], vmInstanceCount: 6 }
          old: { clusterName: main, vmInstanceCount: 6 }
    - { props: {}, old: { zonalResiliency: true }, paths: [zonalResiliency], level: advisory }
