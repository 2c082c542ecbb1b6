// The text block ends in a line feed, which is not legal in a header value.
package applications.text_block_newline;

import java.net.URI;
import java.net.http.HttpRequest;

class FineWaivers {
    private static final String PATTERN = """
            waiver:%s
            """;

    public HttpRequest request(URI endpoint, String waiverId, String json) {
        return HttpRequest.newBuilder(endpoint)
                .header("Idempotency-Key", PATTERN.formatted(waiverId)) // finding: unsafe_characters
                .POST(HttpRequest.BodyPublishers.ofString(json))
                .build();
    }
}
