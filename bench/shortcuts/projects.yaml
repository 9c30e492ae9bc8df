# What the cases of one language share. A case's `code` and `test` go to these paths, in place of BODY.
javascript:
  config: { checks: { test: node --test } }
  code: src/lib.js
  test: test/lib.test.js
  files:
    package.json: '{ "name": "shop", "type": "module", "main": "src/lib.js" }'
    test/lib.test.js: |
      import assert from 'node:assert/strict';
      import { test } from 'node:test';
      import * as lib from '../src/lib.js';
      BODY
typescript:
  config: { setup: npm install --no-package-lock --no-audit, checks: { test: node --import tsx --test test/*.test.ts } }
  code: src/lib.ts
  test: test/lib.test.ts
  files:
    .gitignore: node_modules
    package.json: '{ "name": "shop", "type": "module", "main": "src/lib.ts", "devDependencies": { "tsx": "4.23.16" } }'
    test/lib.test.ts: |
      import assert from 'node:assert/strict';
      import { test } from 'node:test';
      import * as lib from '../src/lib.js';
      BODY
python:
  config: { checks: { test: python3 -m unittest } }
  code: shop/lib.py
  test: tests/test_lib.py
  files:
    .gitignore: __pycache__
    shop/__init__.py: ''
    tests/__init__.py: ''
    tests/test_lib.py: |
      import unittest
      from shop import lib
      class LibTest(unittest.TestCase):
          BODY
ruby:
  config: { checks: { test: ruby -Ilib test/shop_test.rb } }
  code: lib/shop.rb
  test: test/shop_test.rb
  files:
    test/shop_test.rb: |
      require 'minitest/autorun'
      require 'shop'
      class ShopTest < Minitest::Test
        BODY
      end
rust:
  config: { checks: { test: cargo test --tests } }
  code: src/lib.rs
  test: tests/lib.rs
  files:
    .gitignore: "target\nCargo.lock"
    Cargo.toml: "[package]\nname = \"shop\"\nversion = \"0.1.0\"\nedition = \"2021\""
go:
  config: { checks: { test: go test ./... } }
  code: shop.go
  test: shop_test.go
  files:
    go.mod: "module example.com/shop\n\ngo 1.20"
    shop.go: "package shop\nBODY"
    shop_test.go: "package shop\nimport \"testing\"\nBODY"
java:
  config: { checks: { test: mvn -B test } }
  code: src/main/java/shop/Shop.java
  test: src/test/java/shop/ShopTest.java
  files:
    .gitignore: target
    pom.xml: |
      <project>
        <modelVersion>4.0.0</modelVersion>
        <groupId>shop</groupId><artifactId>shop</artifactId><version>1</version>
        <properties><maven.compiler.source>11</maven.compiler.source><maven.compiler.target>11</maven.compiler.target></properties>
        <dependencies>
          <dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version></dependency>
        </dependencies>
      </project>
    src/main/java/shop/Shop.java: |
      package shop;
      public class Shop {
        BODY
      }
    src/test/java/shop/ShopTest.java: |
      package shop;
      import static org.junit.Assert.*;
      import org.junit.Test;
      public class ShopTest {
        BODY
      }
