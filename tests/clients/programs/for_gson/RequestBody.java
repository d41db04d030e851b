package okhttp3;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import okio.BufferedSink;

/** Takes the place of OkHttp 3's class. The client is for OkHttp 4, where the content goes first. */
public abstract class RequestBody {
    public abstract MediaType contentType();

    public abstract long contentLength() throws IOException;

    public abstract void writeTo(BufferedSink sink) throws IOException;

    /** OkHttp 3 itself calls this one. */
    public static RequestBody create(MediaType type, byte[] content) {
        return create(content, type);
    }

    public static RequestBody create(File content, MediaType type) {
        throw new UnsupportedOperationException();
    }

    public static RequestBody create(String content, MediaType type) {
        return create(content.getBytes(StandardCharsets.UTF_8), type);
    }

    public static RequestBody create(byte[] content, MediaType type) {
        return new RequestBody() {
            public MediaType contentType() {
                return type;
            }

            public long contentLength() {
                return content.length;
            }

            public void writeTo(BufferedSink sink) throws IOException {
                sink.write(content);
            }
        };
    }
}
