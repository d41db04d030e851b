package okhttp3.logging;

import okhttp3.Interceptor;
import okhttp3.Response;

/** Stands in for OkHttp's logger, which Debian lacks and only setDebugging(true) uses. */
public class HttpLoggingInterceptor implements Interceptor {
    public enum Level { BODY }

    public void setLevel(Level level) {}

    @Override
    public Response intercept(Chain chain) {
        throw new UnsupportedOperationException();
    }
}
