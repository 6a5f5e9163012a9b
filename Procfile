web: HOST=0.0.0.0 exec java @bin/jvm.options -jar target/rushlight.jar serve
