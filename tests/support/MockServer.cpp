#include "tests/support/MockServer.h"

#include "core/base/Text.h"
#include "core/base/Time.h"

#include <QAbstractSocket>
#include <QHostAddress>
#include <QObject>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>
#include <Qt>

namespace nrun {

std::optional<int> MockServer::Request::trialSeed() const
{
    const Json seed = body.value("seed", Json());
    return seed.is_number() && seed < 1'000'000 ? std::optional(seed.get<int>()) : std::nullopt;
}

MockServer::MockServer(std::function<Reply(const Request&)> answer) : m_answer(std::move(answer))
{
    auto* server = new QTcpServer;
    server->setListenBacklogSize(512);
    server->setMaxPendingConnections(512);
    server->listen(QHostAddress::LocalHost);
    m_port = server->serverPort();
    QObject::connect(server, &QTcpServer::newConnection, server, [this, server] {
        while (QTcpSocket* socket = server->nextPendingConnection()) {
            socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
            QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { serve(socket); });
        }
    });
    QObject::connect(&m_thread, &QThread::finished, server, &QObject::deleteLater);
    server->moveToThread(&m_thread);
    m_thread.start();
}

MockServer::~MockServer()
{
    m_thread.quit();
    m_thread.wait();
}

void MockServer::serve(QTcpSocket* socket)
{
    const QByteArray bytes = socket->peek(socket->bytesAvailable());
    const qsizetype headEnd = bytes.indexOf("\r\n\r\n") + 4;
    const qsizetype length = QString(bytes.toLower()).section("content-length: ", 1).section('\r', 0, 0).toLongLong();
    if (headEnd < 4 || bytes.size() < headEnd + length)
        return;
    socket->skip(headEnd + length);
    const Request request{Json::parse(bytes.mid(headEnd, length).toStdString()), bytes.first(headEnd), now(),
                          ++m_inFlight};
    {
        const std::scoped_lock lock(m_mutex);
        m_requests.push_back(request);
    }
    const Reply reply = m_answer(request);
    QTimer::singleShot(reply.delayMs, Qt::PreciseTimer, socket, [this, socket, reply] {
        --m_inFlight;
        socket->write("HTTP/1.1 " + QByteArray::number(reply.status) +
                      " X\r\nContent-Type: application/json\r\nContent-Length: " +
                      QByteArray::number(std::ssize(reply.body)) + "\r\n" + reply.headers + "\r\n" +
                      QByteArray::fromStdString(reply.body.substr(0, reply.body.size() / (reply.isCut ? 2 : 1))));
        if (reply.isCut)
            socket->disconnectFromHost();
    });
}

QString MockServer::endpoint() const
{
    return fill(QString("http://127.0.0.1:%1/v1"), m_port);
}

std::vector<MockServer::Request> MockServer::requests() const
{
    const std::scoped_lock lock(m_mutex);
    return m_requests;
}

std::vector<MockServer::Request> MockServer::requestsFor(int seed) const
{
    std::vector<Request> found = requests();
    std::erase_if(found, [&](const Request& request) { return request.trialSeed() != seed; });
    return found;
}

MockServer::Reply MockServer::completion(const std::string& text, const Json& more)
{
    Json body{{"object", "chat.completion"},
              {"model", "mock-1"},
              {"system_fingerprint", "fp_1"},
              {"choices", {{{"finish_reason", "stop"}, {"message", {{"role", "assistant"}, {"content", text}}}}}}};
    body.merge_patch(more);
    return {jsonText(body)};
}

MockServer::Reply MockServer::failure(int status, const Json& error, const QByteArray& headers)
{
    return {jsonText(Json{{"error", error}}), status, headers};
}

MockServer::Reply MockServer::seeded(const Request& request)
{
    const int seed = request.body.value("seed", 0);
    if (request.body.value("temperature", 1.0) == 0)
        return completion("Section 4.2 gives $42.50.");
    return completion((seed % 5 < 2 ? "The general policy gives $85.00." : "Section 4.2 gives $42.50.") +
                      std::string(static_cast<size_t>(seed % 4), '!'));
}

} // namespace nrun
