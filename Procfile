web: HOST=0.0.0.0 exec bin/serve
