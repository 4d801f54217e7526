<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>cicerone</groupId>
  <artifactId>mallet-peer</artifactId>
  <version>1</version>
  <dependencies>
    <dependency>
      <groupId>cc.mallet</groupId>
      <artifactId>mallet</artifactId>
      <version>2.1.0</version>
    </dependency>
  </dependencies>
</project>
