apiVersion: v2
name: qifa
description: A Socratic tutor that a school district runs on its own hardware
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.30.0-0"
