#pragma once

#include "core/base/Json.h"

#include <QByteArray>
#include <QString>
#include <QThread>

#include <functional>
#include <mutex>
#include <optional>
#include <vector>

class QTcpSocket;

namespace nrun {

/// A chat endpoint on loopback, on a thread of its own, that answers as a test says.
class MockServer {
public:
    struct Request {
        Json body;
        QByteArray head;
        double time = 0;
        int inFlight = 0; ///< With itself, when it came.

        bool isProbe() const { return body.contains("logprobs"); }
        /// Its seed, if it is a trial of a series and no check or pilot.
        std::optional<int> trialSeed() const;
    };

    struct Reply {
        std::string body;
        int status = 200;
        QByteArray headers;
        int delayMs = 0;
        bool isCut = false; ///< The connection closes halfway through the body.
    };

    explicit MockServer(std::function<Reply(const Request&)> answer);
    ~MockServer();

    QString endpoint() const;
    std::vector<Request> requests() const;
    /// The requests for one seed of a series.
    std::vector<Request> requestsFor(int seed) const;

    static Reply completion(const std::string& text, const Json& more = Json::object());
    static Reply failure(int status, const Json& error, const QByteArray& headers = {});
    /// A model whose answer follows from the seed: wrong on 8 in 20 when it samples, and right at temperature 0.
    static Reply seeded(const Request& request);

private:
    void serve(QTcpSocket* socket);

    std::function<Reply(const Request&)> m_answer;
    QThread m_thread;
    quint16 m_port = 0;
    int m_inFlight = 0;
    mutable std::mutex m_mutex;
    std::vector<Request> m_requests;
};

} // namespace nrun
