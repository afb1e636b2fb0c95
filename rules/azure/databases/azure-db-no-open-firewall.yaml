id: azure-db-no-open-firewall
title: A database firewall admits neither the whole Internet nor all of Azure
description: >-
  A wide range leaves only the password between the data and anyone. The range from 0.0.0.0 to 0.0.0.0 looks empty, but
  admits every Azure customer's machines.
remedy: List the addresses that need access, or use a private endpoint or a virtual network rule.
sources:
  - "Pulumi azure-native: sql.FirewallRule, startIpAddress and endIpAddress"
since: 0.1.0
class: risk
level: advisory
severity: critical
resources:
  - azure-db-firewall-rule
  - azure-native:dbforpostgresql:ServerGroupFirewallRule
  - azure-native:cosmosdb:MongoClusterFirewallRule
  - azure-native:mongocluster:FirewallRule
  - azure-native:synapse:IpFirewallRule
variables:
  first: props.?startIpAddress.or(props.?properties.?startIpAddress).orValue('')
  last: props.?endIpAddress.or(props.?properties.?endIpAddress).orValue('')
checks:
  - name: internet
    assert: "!spansInternet(first + '-' + last)"
    message: The firewall rule must not admit a wide part of the Internet.
  - name: all-of-azure
    level: advisory
    assert: first != '0.0.0.0' || last != '0.0.0.0'
    message: The firewall rule should not admit all of Azure, which includes other customers.
examples:
  pass:
    - props: { startIpAddress: 203.0.113.0, endIpAddress: 203.0.113.255 }
    - props: { startIpAddress: 10.0.0.0, endIpAddress: 10.255.255.255 }
  fail:
    - { props: &everyone { startIpAddress: 0.0.0.0, endIpAddress: 255.255.255.255 }, paths: [startIpAddress] }
    - { type: azure-native:dbforpostgresql:ServerGroupFirewallRule, props: *everyone, paths: [startIpAddress] }
    - { type: azure-native:cosmosdb:MongoClusterFirewallRule, props: *everyone, paths: [startIpAddress] }
    - { type: azure-native:synapse:IpFirewallRule, props: *everyone, paths: [startIpAddress] }
    - type: azure-native:mongocluster:FirewallRule
      props: { properties: *everyone }
      paths: [properties.startIpAddress]
    - note: Nearly everything is as bad as everything.
      type: azure-native:dbformysql:FirewallRule
      props: { startIpAddress: 1.0.0.0, endIpAddress: 223.255.255.255 }
      paths: [startIpAddress]
    - note: This range stands for every Azure tenant.
      type: azure-native:dbforpostgresql:FirewallRule
      props: { startIpAddress: 0.0.0.0, endIpAddress: 0.0.0.0 }
      paths: [startIpAddress]
  undetermined:
    - props: { startIpAddress: $unknown, endIpAddress: $unknown }
